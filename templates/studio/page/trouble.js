// The banner that says why edits are not saved, and what can be done about it.

import { byId, notify } from "./screen.js";
import { carryOnAt, movesWhenRestarted } from "./transport.js";

const WORDS = {
  stopped: { why: "aidgen has stopped, or cannot be reached.", save: "Try again", drop: "Discard my changes" },
  failed: { why: "Could not save", save: "Try again", drop: "Discard my changes" },
  conflict: { why: "This was changed somewhere else just now.", save: "Make my change too", drop: "Drop my change" },
};
const LONGEST_LIST = 160;

/** Shows the banner for some trouble, or hides it if there is none. */
export function showTrouble(trouble, edits, { tryAgain, giveUp }) {
  byId("trouble").hidden = !trouble;
  // After an unsaved click the form no longer shows where things are, so further edits could miss.
  document.querySelector("main").inert = edits.some((edit) => !edit.isSteady);
  if (!trouble) return;
  byId("dialog").close();
  const words = WORDS[trouble.why];
  say("trouble-why", trouble.message ? `${words.why} ${trouble.message}.` : words.why);
  const kept = [...new Set(edits.map((edit) => edit.label))].join("; ").slice(0, LONGEST_LIST);
  const otherwise = byId("undo") ? "Everything is saved." : "Start it again on the same port, and this page carries on.";
  say("trouble-edits", edits.length ? `This page keeps what is not saved: ${kept}` : otherwise);
  offer("trouble-save", words.save, tryAgain, true);
  offer("trouble-drop", words.drop, giveUp, edits.length);
  byId("moved").hidden = !(trouble.why === "stopped" && movesWhenRestarted);
  byId("moved").onsubmit = (event) => {
    event.preventDefault();
    carryOn(edits);
  };
}

function say(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words; // Or a screen reader would repeat it.
}

function offer(id, words, onclick, isOffered) {
  say(id, words);
  Object.assign(byId(id), { onclick, hidden: !isOffered });
}

function carryOn(edits) {
  try {
    for (const edit of edits) edit.isCarried = true;
    carryOnAt(byId("moved-to").value, edits);
  } catch (error) {
    for (const edit of edits) edit.isCarried = false;
    notify(error.message, true);
  }
}
