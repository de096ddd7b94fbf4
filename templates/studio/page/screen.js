// Showing an answer: its regions, address, notice, focus and download.

import { morph } from "./morph.js";

const NOTICE_MS = 7000;
const LEAST_NOTICE_MS = 2500;
const PLACES = ["fleet", "tab", "pane"]; // A change of these is a step that the Back button takes back.
const ownTitle = document.title;
let noticeTimer;
let noticeShownAt = -Infinity;
let revision;

export const byId = (id) => document.getElementById(id);

/** The view that the page's address holds. */
export function viewInAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Brings the page up to an answer, and then tells other scripts with a `shown` event. */
export function show(answer, isBeingEdited) {
  const focused = document.activeElement;
  const region = focused.closest("main > section");
  const isNewTab = document.body.dataset.tab !== answer.view.tab;
  for (const [name, html] of Object.entries(answer.regions)) {
    if (isNewTab && byId(name).matches("main > *")) byId(name).replaceChildren();
    morph(byId(name), html, isBeingEdited);
  }
  Object.assign(document.body.dataset, { tab: answer.view.tab, pane: answer.view.pane });
  document.title = [answer.title, ownTitle].filter(Boolean).join(" · ");
  keepInAddress(answer.view);
  showDialog();
  if (answer.focus) focusOn(byId(answer.focus));
  else if (region && !focused.checkVisibility()) (region.checkVisibility() ? region : byId(answer.view.pane)).focus();
  if (answer.download) download(answer.download);
  if (isNewTab || answer.revision !== revision) endNoticeSoon();
  revision = answer.revision;
  if (answer.refusal || answer.notice) notify(answer.refusal ?? answer.notice, Boolean(answer.refusal));
  document.dispatchEvent(new CustomEvent("shown", { detail: answer }));
}

function keepInAddress(view) {
  const old = viewInAddress();
  const hash = `#${new URLSearchParams(view)}`;
  if (hash === location.hash) return;
  const isStep = old.tab && PLACES.some((key) => old[key] !== view[key]);
  history[isStep ? "pushState" : "replaceState"](null, "", hash);
}

function showDialog() {
  const dialog = byId("dialog");
  if (dialog.hasChildNodes() && !dialog.open) dialog.showModal();
  if (!dialog.hasChildNodes() && dialog.open) dialog.close();
}

function focusOn(element) {
  element?.focus();
  if (element?.type === "text") element.select();
}

function download({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Says something for a few seconds, over any dialog. */
export function notify(words, isBad = false) {
  const notice = byId("notice");
  notice.textContent = byId("announcement").textContent = words;
  notice.classList.toggle("bad", isBad);
  notice.hidePopover();
  notice.showPopover();
  noticeShownAt = performance.now();
  hideNoticeIn(NOTICE_MS * (isBad ? 2 : 1));
}

/** The user has moved on, so a notice such as "Undo brings it back" stays only until it can have been read. */
function endNoticeSoon() {
  hideNoticeIn(noticeShownAt + LEAST_NOTICE_MS - performance.now());
}

function hideNoticeIn(milliseconds) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").hidePopover(), milliseconds);
}
