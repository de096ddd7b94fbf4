// What the attributes of a control mean.
//   data-go: a click changes these keys of the view; with data-go-afresh, all of it.
//   data-view: typing sets this key of the view.
//   data-do: a click, a change or a form's submit calls this action. A field adds its `value`.
//   data-when-finished: the field is sent when it is left, and not at each key.
//   data-steady, data-repeats: the action moves nothing on the page; and it may be clicked again at once.
//   data-enter: Enter in this field clicks the first element that this selects.

import { act, go, whenIdle } from "./requests.js";
import { byId, notify } from "./screen.js";

const EMPTY_MS = 600; // An emptied field is mostly about to be filled again.
const FIELDS = "input, select, textarea";
let emptyTimer;

/** Calls the action that an element names, with further arguments. */
export function call(element, more = {}, attribute = "do") {
  const { name, args } = JSON.parse(element.dataset[attribute]);
  const isField = element.matches(FIELDS) && element.type !== "file";
  const repeats = "repeats" in element.dataset;
  const isSteady = isField || repeats || "steady" in element.dataset;
  act({ name, args: { ...args, ...more } }, { field: isField ? element.id : "", label: labelOf(element), isSteady, repeats });
}

function labelOf(element) {
  const label = (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim().replace(/\s+/g, " ");
  return element.matches("[type=text], textarea") ? `${label} “${element.value.slice(0, 40)}”` : label;
}

function sendField(field) {
  clearTimeout(emptyTimer);
  field.isUnsent = false;
  call(field, { value: field.type === "checkbox" ? field.checked : field.value });
}

async function sendFiles(field, files) {
  try {
    const uploads = await Promise.all([...files].map(uploaded));
    if (uploads.length) call(field, { value: field.multiple ? uploads : uploads[0] });
  } catch {
    notify("That could not be read. If it is a folder, give the files in it.", true);
  }
  field.value = "";
}

function uploaded(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",").at(-1) });
    reader.readAsDataURL(file);
  });
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-go], [data-do]:not(input, select, textarea, form)");
  if (!control || control.ariaDisabled === "true" || event.defaultPrevented) return;
  if (control.dataset.go) go(JSON.parse(control.dataset.go), { afresh: "goAfresh" in control.dataset });
  else call(control);
});

document.addEventListener("input", ({ target: field }) => {
  if (field.dataset.view) go({ [field.dataset.view]: field.value || null }, { field: field.id });
  if (!field.dataset.do || !field.matches("[type=text], textarea")) return;
  field.isUnsent = true;
  clearTimeout(emptyTimer);
  if ("whenFinished" in field.dataset) return;
  if (field.value.trim()) sendField(field);
  else emptyTimer = setTimeout(() => field.isUnsent && sendField(field), EMPTY_MS);
});

document.addEventListener("change", ({ target: field }) => {
  if (!field.dataset.do) return;
  if (field.type === "file") sendFiles(field, field.files);
  else if (field.isUnsent || !field.matches("[type=text], textarea")) sendField(field);
});

document.addEventListener("focusout", ({ target: field }) => field.isUnsent && sendField(field));
addEventListener("beforeunload", (event) => document.activeElement.isUnsent && event.preventDefault());

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.do) return;
  event.preventDefault();
  call(event.target, Object.fromEntries(new FormData(event.target, event.submitter)));
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key.toLowerCase())) undoOrRedo(event);
  else if (target.inputMode === "decimal" && ["ArrowUp", "ArrowDown"].includes(key)) stepNumber(event);
  else if (key === "Enter" && target.dataset.enter) whenIdle(() => document.querySelector(target.dataset.enter)?.click());
  else if (["Enter", " "].includes(key) && target.matches("g[data-do]")) {
    event.preventDefault();
    call(target);
  }
});

function undoOrRedo(event) {
  const { target } = event;
  if (!byId("undo") || target.isUnsent || (target.matches(FIELDS) && !target.dataset.do)) return;
  event.preventDefault();
  call(byId(event.shiftKey || event.key === "y" ? "redo" : "undo"));
}

function stepNumber(event) {
  const field = event.target;
  const { least = -Infinity, most = Infinity } = field.dataset;
  const now = Number.parseFloat(field.value || field.placeholder) || 0;
  event.preventDefault();
  field.value = Math.max(least, Math.min(most, now + (event.key === "ArrowUp" ? 1 : -1)));
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

const dialog = byId("dialog");
const closeDialog = () => go({ dialog: null, find: null });
dialog.addEventListener("cancel", closeDialog);
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());

// A file that is dropped anywhere goes to the place for one under it, or else to the only one on the page.
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  const [only, another] = (dialog.open ? dialog : document).querySelectorAll(".drop input");
  const field = event.target.closest(".drop")?.querySelector("input") ?? (another ? null : only);
  if (field) sendFiles(field, event.dataTransfer.files);
});
