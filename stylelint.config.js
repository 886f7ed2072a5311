// Holds the stylesheets to the oldest supported browsers, which .browserslistrc names.

import postcss from "postcss";

// Leaves out of the check what those browsers can do without: an enhancement inside @supports,
// and a property that has its -webkit- twin beside it.
function parse(css, options) {
  const root = postcss.parse(css, options);
  root.walkAtRules("supports", (block) => {
    if (!block.params.startsWith("not")) block.remove();
  });
  root.walkDecls(/^-webkit-/, ({ parent, prop }) => {
    parent.walkDecls(new RegExp(`^(-webkit-)?${prop.replace("-webkit-", "")}$`), (twin) => void twin.remove());
  });
  return root;
}

// A page is whole without these. Only a Mac lacks touch-action, and it has no touch screen.
const harmless = ["css-overscroll-behavior", "css-touch-action"];
const misjudged = ["css-not-sel-list"]; // the plugin errs both ways, so a rule below replaces it
const simpleSelector = /[.#]?[\w-]+|\[[^\]]*\]|:[\w-]+(\([^()]*\))?/.source;
const advising = (advice) => ({ message: (found) => `"${found}" is too new. ${advice}` });
const guarded = advising("Do without it, or put it inside @supports.");

export default {
  customSyntax: { parse, stringify: postcss.stringify },
  plugins: ["stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true, // this is what makes tests/floor a test
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: [...harmless, ...misjudged] }],

    // The rest is what that plugin misses.
    "at-rule-disallowed-list": [["property", "scope", "starting-style", "view-transition"], guarded],
    "function-disallowed-list": [["color-mix", "light-dark", "linear", "round", "mod", "rem", "sin", "cos"], guarded],
    "selector-disallowed-list": [
      [new RegExp(`:not\\((?!(${simpleSelector})\\))`)],
      advising("Give each :not() one simple selector."),
    ],
    "selector-pseudo-class-disallowed-list": [["is", "where", "modal", "popover-open", "user-invalid"], guarded],
    "selector-pseudo-element-disallowed-list": [["backdrop", "details-content", "file-selector-button"], guarded],
    "unit-disallowed-list": [["lh", "rlh"], guarded],
    "property-disallowed-list": [
      [
        /^(inset|container|contain-intrinsic)/,
        /^(margin|padding|border)-(inline|block)(-width|-style|-color)?$/,
        /^(accent-color|aspect-ratio|rotate|scale|translate)$/,
        /^(appearance|backdrop-filter|hyphens|mask.*|user-select)$/,
      ],
      advising("Use older properties, its -webkit- twin, or @supports."),
    ],
    "declaration-property-value-disallowed-list": [
      {
        "/^(align-|place-|justify-content)/": [/(^| )(start|end)\b/], // flex-start and flex-end suit grids too
        "/^overflow(-x|-y)?$/": ["clip"],
        "overflow-wrap": ["anywhere"], // word-break: break-word does the same
        "text-decoration": [/ /], // Safari takes only the line
      },
      { message: (property, value) => `"${property}: ${value}" is too new. stylelint.config.js says what to use.` },
    ],
    "media-feature-name-value-allowed-list": [{ "/aspect-ratio$/": [/\//] }, { message: "Write a ratio as 1/1." }],
  },
};
