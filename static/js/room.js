// A quiz-night room: shows each frame, and sends buttons with fetch. Without this they post as usual.

import { morph } from "./morph.js";
import { report, send } from "./outbox.js";
import { runEffects } from "./room-effects.js";
import { follow } from "./room-feed.js";
import "./viewport.js";

const LAST_MOMENT_MS = 600;
const MESSAGE_MS = 3000;
const NEW_PAGE_MS = 600; // a tap meant for the round's last moment must not start the next

const byId = (id) => document.getElementById(id);
const board = byId("board");
const usable = (button) => button && !button.hasAttribute("aria-disabled");
const take = follow(board, show);
let unanswered = 0;
let endedAt = -Infinity;
let thumbDown = false;
let fading, lastMoment;

function show({ parts, scene, dueIn }) {
  const wasOver = byId("winner");
  for (const [id, html] of Object.entries(parts)) morph(byId(id), html);
  setScene(scene);
  if (byId("winner") && !wasOver) endedAt = performance.now();
  runEffects();
  takeFocus();
  // An answer that is typed but not sent is better than none.
  clearTimeout(lastMoment);
  const entry = byId("response");
  if (entry) lastMoment = setTimeout(() => entry.value.trim() && press(byId("send")), dueIn * 1000 - LAST_MOMENT_MS);
}

function setScene(scene) {
  const lasting = [...document.body.classList].filter((name) => !name.startsWith("now-"));
  document.body.className = [...lasting, scene].join(" ");
}

function takeFocus() {
  if (byId("response")) byId("response").focus({ preventScroll: true });
  else if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) {
    byId("buzzer")?.focus({ preventScroll: true });
  }
}

async function press(button) {
  if (!usable(button)) return;
  const body = new URLSearchParams(new FormData(board));
  body.set("do", button.value);
  button.classList.add("sent");
  board.classList.toggle("waiting", ++unanswered > 0);
  const { response, html } = await send(board.getAttribute("action"), body);
  button.classList.remove("sent");
  // A lapsed session or a closed room is explained by the page that a reload brings.
  if (response.redirected || [400, 403, 404, 409].includes(response.status)) location.reload();
  else if (!response.ok) report("That did not work. Try again.");
  else {
    const frame = JSON.parse(html);
    take(frame);
    say(frame.message);
  }
  board.classList.toggle("waiting", --unanswered > 0);
}

function say(text) {
  byId("message").textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(say, MESSAGE_MS, "");
}

function buzz() {
  if (usable(byId("buzzer")) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
  press(byId("buzzer"));
}

board.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  if (!thumbDown && performance.now() - endedAt > NEW_PAGE_MS) press(event.submitter);
});

// A buzz goes as the thumb lands. The click that follows, on whatever is there by then, is ignored.
addEventListener("pointerdown", (event) => {
  thumbDown = event.target.id === "buzzer" && event.button === 0;
  if (!thumbDown) return;
  event.preventDefault();
  buzz();
});

// Safari opens its keyboard only for a gesture, and the floor is usually won before the thumb lifts.
addEventListener("pointerup", () => {
  if (!thumbDown) return;
  byId("response")?.blur();
  takeFocus();
});
addEventListener("click", () => setTimeout(() => (thumbDown = false)));

addEventListener("keydown", (event) => {
  thumbDown = false;
  const elsewhere = event.target.closest("a, input, summary, button:not(#buzzer)");
  if (event.key !== " " || elsewhere || !byId("buzzer")) return;
  event.preventDefault();
  if (!event.repeat) buzz();
});

runEffects();
takeFocus();
