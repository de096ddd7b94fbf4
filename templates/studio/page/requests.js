// The queue of what the user has asked for. One request is out at a time, and no edit is dropped unsaid.

import { resetFields } from "./morph.js";
import { byId, notify, show, viewInAddress } from "./screen.js";
import { carriedEdits, listen, send, Unreachable } from "./transport.js";
import { showTrouble } from "./trouble.js";

const SLOW_MS = 400;
const RETRY_MS = 3000;

/** What the last answer showed. */
export const shown = { view: viewInAddress(), revision: "", seen: {}, news: "" };
const waiting = [];
let current = null;
let unsaved = []; // Edits that could not be saved. Later ones wait behind them.
let trouble = null; // Why not: { why: "stopped" | "failed" | "conflict", message }.
let latestNews = "";
let retryTimer;

/** Changes some keys of the view, or with `afresh` all of it. Null takes a key away. */
export function go(changes, { afresh = false, field = "" } = {}) {
  if (field && waiting.at(-1)?.field === field) waiting.pop();
  enqueue({ changes, afresh, field });
}

/**
 * Calls an action on what is shown now.
 * `field` is the id of the field that it comes from, whose earlier value need not be sent.
 * `isSteady` says that it moves nothing which a later edit may be aimed at.
 */
export function act(action, { field = "", label = "", isSteady = Boolean(field), repeats = false } = {}) {
  const edit = { action, field, label, isSteady, view: shown.view, revision: shown.revision };
  const queue = unsaved.length ? unsaved : waiting;
  const last = queue.at(-1) ?? current;
  if (!field && !repeats && JSON.stringify(last?.action) === JSON.stringify(action)) return; // A double click.
  if (field && queue.at(-1)?.field === field) edit.revision = queue.pop().revision;
  queue.push(edit);
  update();
}

/** Runs `then` once every request has been answered. */
export function whenIdle(then) {
  if (current) document.addEventListener("idle", then, { once: true });
  else then();
}

function enqueue(request) {
  waiting.push(request);
  update();
}

function update() {
  if (!current && waiting.length) work();
  showStatus();
}

async function work() {
  document.body.setAttribute("aria-busy", "true");
  while (waiting.length) {
    current = waiting.shift();
    const slow = setTimeout(() => showStatus("Working…"), SLOW_MS);
    await ask(current);
    clearTimeout(slow);
    if (!waiting.length && latestNews && latestNews !== shown.news && !trouble) {
      latestNews = "";
      waiting.push({ changes: {} });
    }
  }
  current = null;
  document.body.removeAttribute("aria-busy");
  showStatus();
  document.dispatchEvent(new Event("idle"));
}

async function ask(request) {
  const { action, revision, insists, field } = request;
  const view = action ? request.view : changed(request.afresh ? {} : shown.view, request.changes);
  try {
    const answer = await send({ view, seen: shown.seen, ...(action && { action, revision, insists, field }) });
    if (trouble?.why === "stopped" && !unsaved.length) trouble = null;
    if (answer.unsaved) keep(request, answer.unsaved);
    if (answer.regions) take(answer, request);
  } catch (error) {
    if (error instanceof Unreachable) keep(request, { why: "stopped" });
    else notify(`That did not work. ${error.message}`, true);
  }
}

function changed(view, changes) {
  const entries = Object.entries({ ...view, ...changes }).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

function take(answer, request) {
  const wasSaved = request.action && !answer.unsaved;
  // The edits behind a steady one were made in the knowledge of it.
  for (const later of wasSaved && request.isSteady ? waiting : []) {
    if (later.revision === request.revision) later.revision = answer.revision;
    if (later.action && isSameView(later.view, request.view)) later.view = answer.view;
  }
  latestNews = "";
  if (request.action && !isSameView(request.view, shown.view)) {
    // The user has moved on since making this edit, and stays where they are.
    if (answer.refusal) notify(answer.refusal, true);
    waiting.push({ changes: {} });
    return;
  }
  const isBeingEdited = (field) => isPending(field) || (wasSaved && !answer.refusal && isTyping(field, request));
  Object.assign(shown, { view: answer.view, revision: answer.revision, seen: answer.seen, news: answer.news });
  show(answer, isBeingEdited);
  if (answer.refusal) resetFields(document, isPending);
  if (answer.again) showStatus(document.querySelector("[data-status]")?.dataset.status);
  if (answer.again && !waiting.length) waiting.push({ changes: {} });
}

function isSameView(one, other) {
  return ["fleet", "tab", "on", "which", "ship", "file"].every((key) => one[key] === other[key]);
}

function isPending(field) {
  const isHeld = field === document.activeElement && field.isUnsent;
  return isHeld || [...waiting, ...unsaved].some((request) => request.field && request.field === field.id);
}

function isTyping(field, request) {
  return field.id === request.field && field === document.activeElement && field.matches("[type=text], textarea");
}

function keep(request, reason) {
  const edits = [request, ...waiting].filter((each) => each.action);
  unsaved.unshift(...edits);
  waiting.splice(0, Infinity, ...(reason.why === "stopped" ? [] : waiting.filter((each) => !each.action)));
  trouble = reason;
  clearTimeout(retryTimer);
  if (reason.why === "failed") retryTimer = setTimeout(tryAgain, RETRY_MS);
}

function tryAgain() {
  const insists = trouble?.why === "conflict";
  waiting.push(...unsaved.map((edit) => ({ ...edit, insists: insists || edit.insists })), { changes: {} });
  [unsaved, trouble] = [[], null];
  update();
}

function giveUp() {
  unsaved = [];
  if (trouble?.why !== "stopped") trouble = null;
  resetFields(document);
  enqueue({ changes: {} });
}

function showStatus(words) {
  const isEditor = Boolean(byId("undo"));
  const usual = isEditor ? "Saved" : shown.view.fleet ? "Up to date" : "";
  const stated = document.querySelector("[data-status]")?.dataset.status;
  const bad = unsaved.length ? "Not saved" : trouble ? "Stopped" : "";
  if (!current || words || bad) byId("status").textContent = bad || words || stated || usual;
  showTrouble(trouble, unsaved, { tryAgain, giveUp });
}

function hear(news) {
  if (news === null) {
    trouble ??= { why: "stopped" };
    showStatus();
  } else if (trouble?.why === "stopped") tryAgain();
  else if (current) latestNews = news;
  else if (news !== shown.news) enqueue({ changes: {} });
}

addEventListener("popstate", () => go(viewInAddress(), { afresh: true }));
addEventListener("beforeunload", (event) => {
  if ([current, ...waiting, ...unsaved].some((request) => request?.action && !request.isCarried)) event.preventDefault();
});

waiting.push({ changes: {} }, ...carriedEdits(shown.view).map((edit) => ({ ...edit, isCarried: false })));
update();
listen(hear);
