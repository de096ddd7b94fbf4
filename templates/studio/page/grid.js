// The keys of a grid of parts.

import { act, go } from "./requests.js";
import { byId } from "./screen.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const CODE_MS = 900; // Letters that follow one another so closely are one code.
let typed = { cell: null, letters: "", at: 0 };

document.addEventListener("keydown", (event) => {
  const cell = event.target;
  if (!cell.dataset.cell || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = cell.closest("[data-grid]").dataset.grid;
  const here = JSON.parse(cell.dataset.cell);
  const edit = (name, args) => {
    const options = { label: cell.ariaLabel, isSteady: true, repeats: true };
    if (cell.dataset.drop) act({ name: `ships.grids.${name}`, args: { key, cell: here, ...args } }, options);
  };
  if (event.key in STEPS) {
    const there = here.map((lane, axis) => lane + STEPS[event.key][axis]);
    const next = byId(`cell-${key}-${there.join("-")}`);
    next?.focus();
    if (next && event.shiftKey) edit("drop", { source: here, cell: there });
    else if (next) go(JSON.parse(next.dataset.go), { field: "grid" });
  } else if (["Delete", "Backspace"].includes(event.key)) edit("drop", {});
  else if (event.key === "Enter") byId(`palette-${key}`).querySelector("button").focus();
  else if (/^[\p{L}\p{N}]$/u.test(event.key)) edit("key_in", { letters: lettersFor(cell, event) });
  else return;
  event.preventDefault();
});

function lettersFor(cell, event) {
  const goesOn = typed.cell === cell && event.timeStamp - typed.at < CODE_MS;
  typed = { cell, letters: (goesOn ? typed.letters : "") + event.key, at: event.timeStamp };
  return typed.letters;
}
