// The Files tab's editor: line numbers and marks for the lines in view, and jumping to a problem.

import { byId } from "./screen.js";

const PADDING = 8;
let wantedSpan = null; // Where a click has asked to go, once the answer has brought those lines.

const lineHeight = (area) => Number.parseFloat(getComputedStyle(area).lineHeight);

/** Columns count whole characters, and a string counts halves of some. */
const offsetIn = (line, column) => [...line].slice(0, column - 1).join("").length;

function placed(top, className, ...content) {
  const element = Object.assign(document.createElement("div"), { className });
  element.style.top = `${top}px`;
  element.append(...content);
  return element;
}

function markOf({ span: [line, column, endLine, endColumn], severity }, text, top) {
  const start = offsetIn(text, column);
  const end = endLine === line ? offsetIn(text, endColumn) : text.length;
  return placed(top, severity, text.slice(0, start), Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) }));
}

function draw() {
  const area = byId("file-text");
  if (!area) return;
  const [lines, height, above] = [area.value.split("\n"), lineHeight(area), Number(area.dataset.above)];
  const problems = [...document.querySelectorAll("[data-severity]")].map(({ dataset }) => ({ ...dataset, span: JSON.parse(dataset.span) }));
  const first = Math.max(0, Math.floor((area.scrollTop - PADDING) / height));
  const [numbers, marks] = [[], []];
  lines.slice(first, first + Math.ceil(area.clientHeight / height) + 1).forEach((text, index) => {
    const [number, top] = [above + first + index + 1, PADDING + (first + index) * height - area.scrollTop];
    const here = problems.filter(({ span }) => span[0] === number);
    numbers.push(placed(top, here[0]?.severity ?? "", String(number)));
    marks.push(...here.map((problem) => markOf(problem, text, top)));
  });
  byId("line-numbers").replaceChildren(...numbers);
  byId("marks").replaceChildren(...marks);
  for (const mark of marks) mark.style.left = `${-area.scrollLeft}px`;
}

function select([line, column, endLine, endColumn]) {
  const area = byId("file-text");
  const [lines, above] = [area.value.split("\n"), Number(area.dataset.above)];
  const offset = (number, at) => {
    const before = lines.slice(0, number - above - 1).reduce((sum, each) => sum + each.length + 1, 0);
    return before + offsetIn(lines[number - above - 1] ?? "", at);
  };
  area.setSelectionRange(offset(line, column), offset(endLine, endColumn));
  area.focus();
  area.scrollTop = (line - above) * lineHeight(area) - area.clientHeight / 2;
}

document.addEventListener("click", ({ target }) => {
  const span = target.closest("[data-span]")?.dataset.span;
  wantedSpan = span ? JSON.parse(span) : null;
});

document.addEventListener("shown", draw);
document.addEventListener("idle", () => {
  if (wantedSpan && byId("file-text")) select(wantedSpan);
  wantedSpan = null;
});
for (const name of ["input", "scroll"]) document.addEventListener(name, ({ target }) => target.id === "file-text" && draw(), true);
addEventListener("resize", draw);
