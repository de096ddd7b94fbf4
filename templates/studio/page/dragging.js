// Dragging an element with data-drag onto one with data-drop and the same data-kind, by mouse or by finger.

import { call } from "./controls.js";

const START_PIXELS = 6;
let drag = null;

document.addEventListener("pointerdown", (event) => {
  const source = event.button === 0 && event.target.closest("[data-drag]");
  drag = source ? { source, x: event.clientX, y: event.clientY, ghost: null, target: null } : null;
});

document.addEventListener("pointermove", (event) => {
  if (!drag || (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < START_PIXELS)) return;
  drag.ghost ??= ghostOf(drag.source);
  drag.ghost.style.translate = `${event.clientX + 8}px ${event.clientY + 8}px`;
  const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-drop]");
  drag.target?.classList.remove("aimed-at");
  drag.target = under !== drag.source && under?.dataset.kind === drag.source.dataset.kind ? under : null;
  drag.target?.classList.add("aimed-at");
});

document.addEventListener("pointerup", () => {
  if (drag?.target) call(drag.target, JSON.parse(drag.source.dataset.drag), "drop");
  end();
});
document.addEventListener("pointercancel", end);
document.addEventListener("keydown", (event) => event.key === "Escape" && end());
document.addEventListener("dragstart", (event) => drag && event.preventDefault());

function ghostOf(source) {
  const ghost = Object.assign(document.createElement("div"), { className: "ghost", ariaHidden: "true" });
  ghost.textContent = (source.querySelector("strong, .called") ?? source).textContent;
  return document.body.appendChild(ghost);
}

function end() {
  drag?.target?.classList.remove("aimed-at");
  drag?.ghost?.remove();
  drag = null;
}
