// What a room's frames set going: the clocks, and the sounds.

import { runClock } from "./clock.js";
import { allowSounds, play } from "./sounds.js";

const board = document.getElementById("board");
const soundButton = document.getElementById("sound"); // only the big screen has one
const cue = () => board.querySelector("[data-cue]")?.dataset;
let lastCue = cue()?.key;
let sound = "unasked";

export function runEffects() {
  runClock(board, () => {});
  const fuse = board.querySelector(".fuse i");
  if (fuse && !fuse.getAnimations().length) {
    const burn = { transform: ["scaleX(1)", "scaleX(0)"] };
    fuse.animate(burn, { duration: fuse.dataset.left * 1000, fill: "forwards" });
  }
  const now = cue();
  if (now && now.key !== lastCue && isAudible(now)) play(now.cue);
  lastCue = now?.key;
}

// A phone speaks only for its owner, or a room of thirty would be a din.
function isAudible({ seat }) {
  if (soundButton) return sound === "on";
  return seat !== undefined && seat === document.getElementById("you")?.dataset.seat;
}

function setSound(state) {
  sound = state;
  soundButton.textContent = state === "on" ? "Turn sound off" : "Turn sound on";
}

allowSounds();
if (soundButton) {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, ({ target }) => sound === "unasked" && target !== soundButton && setSound("on"));
  }
  soundButton.addEventListener("click", () => setSound(sound === "on" ? "off" : "on"));
  board.addEventListener("urgent", () => sound === "on" && play("tick"));
  document.getElementById("full-screen").addEventListener("click", toggleFullScreen);
}

// Safari before 16.4 has only the prefixed names.
function toggleFullScreen() {
  const page = document.documentElement;
  if (document.fullscreenElement) document.exitFullscreen?.();
  else if (document.webkitFullscreenElement) document.webkitExitFullscreen();
  else (page.requestFullscreen ?? page.webkitRequestFullscreen)?.call(page);
}

// Browsers offer this only over HTTPS.
function stayAwake() {
  if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request().catch(() => {});
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
