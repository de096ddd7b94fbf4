// The keys of the Files tab's editor. Tab indents only once the user is at work in the text, and not after Escape.

const STEP = "  ";
let isAtWork = false;

/** Types over a stretch in the one way that the browser's own undo follows. */
function type(area, start, end, text) {
  area.setSelectionRange(start, end);
  document.execCommand(text ? "insertText" : "delete", false, text);
}

const lineStart = (area) => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

/** A new line starts under the last, or further in after a key with no value or the dash of an item. */
function breakLine(area) {
  const line = area.value.slice(lineStart(area), area.selectionStart);
  const [lead] = line.match(/^[ \t]*(?:- +(?=[^{[\s][^:]*:(?:\s|$)))?/);
  const opens = /^[^#]*:(\s+[|>][-+]?)?\s*$|[{[]\s*$/.test(line);
  type(area, area.selectionStart, area.selectionEnd, `\n${lead.replace("-", " ")}${opens ? STEP : ""}`);
}

function indent(area, outwards) {
  const { selectionStart: start, selectionEnd: end } = area;
  if (start === end && !outwards) return type(area, start, end, STEP);
  const from = lineStart(area);
  const to = `${area.value}\n`.indexOf("\n", Math.max(start, end - 1));
  const old = area.value.slice(from, to);
  const text = outwards ? old.replace(/^ {1,2}/gm, "") : old.replace(/^(?=.)/gm, STEP);
  if (text === old) return;
  type(area, from, to, text);
  const caret = Math.max(from, start + text.length - old.length);
  area.setSelectionRange(start === end ? caret : from, start === end ? caret : from + text.length);
}

function onKey(event) {
  const { target: area, key } = event;
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  // Here the browser's undo goes a word at a time, where the studio's would take back all the typing.
  if (isCommand && ["z", "y"].includes(key.toLowerCase())) event.stopPropagation();
  if (isCommand || event.isComposing || area.readOnly || key === "Shift") return;
  if (key !== "Tab") isAtWork = key !== "Escape";
  if (!isAtWork || !["Tab", "Enter"].includes(key)) return;
  event.preventDefault();
  if (key === "Enter") breakLine(area);
  else indent(area, event.shiftKey);
}

document.addEventListener("keydown", (event) => event.target.id === "file-text" && onKey(event), true);
document.addEventListener("pointerup", ({ target }) => {
  isAtWork = target.id === "file-text";
});
document.addEventListener("focusout", () => {
  isAtWork = false;
});
