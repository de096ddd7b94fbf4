// The Print tab's keys, and its controls for zooming, finding and going to an aid.

import { goToAid, turnPage, zoomBy } from "./pages.js";
import { go } from "./requests.js";
import { byId } from "./screen.js";

const SCROLLING = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
const KEYS = {
  1: () => goToAid("sheets"),
  2: () => goToAid("tracks"),
  3: () => goToAid("cards"),
  4: () => goToAid("tokens"),
  n: () => turnPage(1),
  p: () => turnPage(-1),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  "/": () => byId("seek").select(),
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!byId("pages")?.checkVisibility() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.id === "seek") keyInFind(event);
  else if (target.matches("input:not([type=checkbox]), select, textarea")) return;
  else if (SCROLLING.includes(key) && !target.closest(".print-problems")) byId("pages").focus();
  else if (Object.hasOwn(KEYS, key.toLowerCase())) {
    event.preventDefault();
    KEYS[key.toLowerCase()]();
  }
});

function keyInFind(event) {
  if (event.key === "Enter") go({ step: event.shiftKey ? -1 : 1 });
  if (event.key !== "Escape") return;
  event.preventDefault();
  byId("pages").focus();
}

document.addEventListener("input", ({ target }) => {
  if (target.id === "seek") go({ sought: target.value || null, step: 0 }, { field: "seek" });
});

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-aid], #zoom-in, #zoom-out");
  if (control?.dataset.aid) goToAid(control.dataset.aid);
  else if (control) zoomBy(control.id === "zoom-in" ? 1 : -1);
});
