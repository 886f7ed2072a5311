// A phone call should not cost a run, so a round pauses itself when its page goes out of sight.

import { board } from "../board.js";

function pauseIfHidden() {
  if (document.hidden) board.querySelector("[value=pause]")?.click();
}

// A reload hides the page too, but then no timer fires.
document.addEventListener("visibilitychange", () => setTimeout(pauseIfHidden));
board.addEventListener("shown", pauseIfHidden); // a slow reply may bring a new round
