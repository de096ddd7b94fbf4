// The start screen, shown while Python still loads: as this browser last had it, or else as the site was made.

import { APP } from "./release.js";
import { STORE } from "./store.js";
import { FIRST_SCREEN } from "./prepared.js";

export const START = { tab: "start" };

/** An answer that needs no Python, if the request is for the start screen or its pictures. */
export function earlyAnswer({ view, action, pictures }) {
  if (pictures) {
    const known = new Map(FIRST_SCREEN.pictures.map(([call, address]) => [JSON.stringify(call), address]));
    const found = pictures.map((call) => known.get(JSON.stringify(call)));
    return found.every(Boolean) && { pictures: found };
  }
  const isStart = !action && Object.keys(view).every((key) => ["tab", "pane"].includes(key));
  return isStart && (keptAnswer() ?? FIRST_SCREEN.answer);
}

/** Keeps the start screen, with its list of fleets, for the next visit. */
export function keepStartScreen(answer) {
  try {
    localStorage.setItem(STORE, JSON.stringify({ app: APP, answer }));
  } catch {
    // It is only a head start. Python gives the same in a moment.
  }
}

function keptAnswer() {
  try {
    const kept = JSON.parse(localStorage.getItem(STORE));
    return kept?.app === APP ? kept.answer : null;
  } catch {
    return null;
  }
}
