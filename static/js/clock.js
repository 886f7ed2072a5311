// Counts down the bar that the server drew. The server alone decides when time is up.

const URGENT_SECONDS = 10;

let timer;

export const isClockRunning = () => timer !== undefined;

export function stopClock() {
  clearInterval(timer);
  timer = undefined;
}

export function runClock(root, onZero) {
  stopClock();
  const bar = root.querySelector(".clock[data-running]");
  if (!bar) return;
  const deadline = Date.now() + bar.dataset.left * 1000;
  const tick = () => {
    const left = Math.max(0, (deadline - Date.now()) / 1000);
    draw(bar, left);
    if (left > 0) return;
    stopClock();
    onZero();
  };
  timer = setInterval(tick, 100);
  draw(bar, Number(bar.dataset.left));
}

function draw(bar, left) {
  const seconds = Math.ceil(left);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const label = bar.querySelector("span");
  bar.querySelector("rect").setAttribute("width", `${(100 * left) / bar.getAttribute("aria-valuemax")}%`);
  bar.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  if (label.textContent === text) return;
  label.textContent = text;
  bar.setAttribute("aria-valuenow", seconds);
  bar.setAttribute("aria-valuetext", text);
  if (seconds <= URGENT_SECONDS) bar.dispatchEvent(new CustomEvent("urgent", { bubbles: true, detail: seconds }));
}
