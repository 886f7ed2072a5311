// Seats the hecklers at the board while their switch is on, and tells them what happens there.

import { board, phase } from "../board.js";
import { WARNING_SECONDS } from "../effects.js";
import { isOn } from "../switches.js";
import { seat } from "./hecklers.js";

let hecklers;
let watching = false; // a round that is being played

function follow() {
  const strip = document.getElementById("hecklers");
  if (!strip) return;
  strip.hidden = !isOn("hecklers");
  hecklers ??= seat(strip, strip.dataset.address);
  const paused = !board.querySelector("[data-while=playing]:not([hidden])");
  const watched = watching;
  watching = !strip.hidden && !paused;
  if (watching && !watched) hecklers.newRound();
  if (watching || !watched) return;
  if (phase() === "result") hecklers.heard("over", { missing: Number(board.querySelector("[data-missing]").dataset.missing) });
  else hecklers.leave();
}

board.addEventListener("shown", ({ detail: { move, code, added } }) => {
  if (!watching || !move) return;
  const [action] = move.action.split(":");
  const rack = document.getElementById("rack")?.textContent ?? "";
  const slot = added.find(({ dataset }) => dataset.lands);
  if (slot) {
    hecklers.heard("found", { word: move.text, bonus: Boolean(slot.closest(".tray")), long: move.text.length === rack.length });
    if (board.querySelector(".crossroads")) hecklers.heard("all-common");
  } else if (["unknown", "letters", "short", "repeat"].includes(code)) hecklers.heard("refused", { word: move.text, code, rack });
  else if (!code && ["hint", "shuffle"].includes(action)) hecklers.heard(action);
});
board.addEventListener("urgent", ({ detail }) => watching && detail === WARNING_SECONDS && hecklers.heard("hurry"));
board.addEventListener("draw", follow);
document.querySelector("[data-switch=hecklers]").addEventListener("change", follow);
follow();
