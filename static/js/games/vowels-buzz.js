// Buzz: times the thumb from when the clue was painted, and asks for the board when the rival is
// due. The server checks the timing, and decides who was first.

import { board, refresh, waiting } from "../board.js";
import { stopClock } from "../clock.js";
import { sound } from "../effects.js";
import { recall, remember } from "../storage.js";

const SETTLING_MS = 500;
const ASK_AGAIN_MS = 300;

const buzzer = () => document.getElementById("buzzer");
const isStopping = () => waiting.some(({ action }) => action === "buzz" || action === "pass");

let painted = {}; // which clue, and when by performance.now()
let rivalTimer;
let deafUntil = 0;

// A reload must not give a fresh start at a clue that has been seen.
function notePaint(clue) {
  const earlier = recall("buzz");
  const ago = earlier?.clue === clue ? Math.max(0, Date.now() - earlier.at) : 0;
  remember("buzz", { clue, at: Date.now() - ago });
  painted = { clue, at: performance.now() - ago };
}

function watchClue() {
  clearTimeout(rivalTimer);
  requestAnimationFrame(() => {
    const { clue, rivalAt } = buzzer()?.dataset ?? {};
    if (!clue || isStopping()) return;
    if (clue !== painted.clue) notePaint(clue);
    const wait = painted.at + rivalAt * 1000 - performance.now();
    clearTimeout(rivalTimer);
    if (rivalAt) rivalTimer = setTimeout(rivalBuzzes, Math.max(wait, ASK_AGAIN_MS));
  });
}

function rivalBuzzes() {
  stopClock();
  light("rival", "beaten");
  deafUntil = performance.now() + SETTLING_MS; // a thumb on its way must not land on Next
  refresh();
}

function light(side, state) {
  board.querySelector(`[data-side=${side}]`)?.classList.add("lit");
  buzzer().classList.add(state);
  sound("buzz");
}

function noteReaction(moment) {
  const field = buzzer().form.elements.reaction;
  if (buzzer().dataset.clue !== painted.clue || field.value) return;
  field.value = Math.max(0, Math.round(moment - painted.at));
}

// A buzzer works as the thumb goes down. The click, as it comes up, may find Show in its place.
board.addEventListener("pointerdown", (event) => {
  if (event.target !== buzzer() || event.button) return;
  noteReaction(event.timeStamp);
  event.target.click();
  deafUntil = Infinity;
});

for (const lifting of ["pointerup", "pointercancel"]) {
  addEventListener(lifting, () => (deafUntil = Math.min(deafUntil, performance.now() + SETTLING_MS)));
}

board.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest(".buzzing")) return;
    const isStray = event.detail > 0 && performance.now() < deafUntil;
    if (isStray || isStopping() || buzzer()?.matches(".beaten")) event.preventDefault();
    else if (buzzer()) noteReaction(event.timeStamp);
  },
  { capture: true },
);

function drawStop() {
  if (!buzzer() || !isStopping()) return;
  clearTimeout(rivalTimer);
  stopClock();
  const hasBuzzed = waiting.some(({ action }) => action === "buzz");
  if (hasBuzzed && !buzzer().matches(".taken")) light("you", "taken");
}

board.addEventListener("draw", drawStop);
board.addEventListener("shown", watchClue);
drawStop();
watchClue();
