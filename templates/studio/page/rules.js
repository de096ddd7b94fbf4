// The House rules tab: the menu that puts a figure where the user was typing, and forms that empty once used.

import { byId } from "./screen.js";

const TAKES_FIGURES = '.rules :is([id^="formula-"], [id^="wording-"], [id^="lines-"], textarea#new-words)';
let field = null;
let lastSubject;

function showMenu() {
  byId("figure-menu")?.classList.toggle("wanted", Boolean(field?.isConnected));
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("input, textarea")) field = target.matches(TAKES_FIGURES) ? target : null;
  showMenu();
});

document.addEventListener("change", ({ target: menu }) => {
  if (menu.id !== "add-figure" || !menu.value || !field?.isConnected) return;
  field.setRangeText(menu.value, field.selectionStart, field.selectionEnd, "end");
  menu.value = "";
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("shown", ({ detail: { view } }) => {
  showMenu();
  const subject = JSON.stringify([view.topic, view.search]);
  if (view.tab === "rules" && subject !== lastSubject) byId("form").scrollTop = 0;
  lastSubject = subject;
});

// A form that is sent keeps its words until the studio has them, and the answer then empties it.
document.addEventListener("submit", ({ target: form }) => {
  if (!("empties" in form.dataset)) return;
  document.addEventListener("shown", ({ detail }) => detail.refusal || detail.unsaved || form.reset(), { once: true });
});
