// Chooses a heckler's line: one that this browser has never shown, or else the one shown longest ago.

const KEY = "hecklers";
const used = {}; // by occasion, oldest first; kept as text, so that editing the lines muddles nothing

export function nextLine(occasion, bySpeaker) {
  const lines = Object.entries(bySpeaker).flatMap(([speaker, texts]) => texts.map((text) => ({ speaker, text })));
  const shown = recall(occasion).filter((text) => lines.some((line) => line.text === text));
  const fresh = lines.filter(({ text }) => !shown.includes(text));
  const line = fresh[Math.floor(Math.random() * fresh.length)] ?? lines.find(({ text }) => text === shown[0]);
  used[occasion] = [...shown.filter((text) => text !== line.text), line.text];
  try {
    localStorage.setItem(`${KEY} ${occasion}`, used[occasion].join("\n"));
    delete used[occasion]; // another tab may add to what is stored
  } catch {
    // Storage is off or full, so the memory lasts as long as the page.
  }
  return line;
}

function recall(occasion) {
  try {
    return used[occasion] ?? localStorage.getItem(`${KEY} ${occasion}`)?.split("\n") ?? [];
  } catch {
    return [];
  }
}
