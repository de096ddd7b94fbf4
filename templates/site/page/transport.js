// How requests reach the studio in the static site: it runs in a web worker. This takes the desktop's file's place.

import { earlyAnswer, keepStartScreen, START } from "./first-screen.js";
import "./links.js";
import { keepForOffline } from "./offline.js";
import { hideProgress, showWork } from "./progress.js";
import { PythonWorker, Stopped } from "./python-worker.js";
import { STORE } from "./store.js";

const OFFER_STOP_MS = 3000;
const LONGEST_MS = 120_000;
const QUIET_MS = 1500;

/** The studio cannot be reached. */
export class Unreachable extends Error {}
export const movesWhenRestarted = false;
export const carriedEdits = () => [];
export const carryOnAt = () => {};

const otherTabs = new BroadcastChannel(STORE);
let worker = new PythonWorker();
let turn = Promise.resolve();
let isPersistenceAsked = false;
let quietTimer;

/** The studio's answer. It throws `Unreachable`, or an error whose message says what went wrong. */
export async function send(request) {
  const early = !worker.hasStarted && !worker.hasEnded && earlyAnswer(request);
  return early || inTurn(request);
}

/** Calls `hear` with some new word whenever the page should look again. */
export function listen(hear) {
  // After the requests that are out, since their answers may be older than the news.
  const announce = () => turn.then(() => setTimeout(() => hear(String(Math.random()))));
  otherTabs.onmessage = announce;
  addEventListener("pageshow", (event) => event.persisted && announce());
  worker.started.then(announce, () => hear(null));
  // Whatever the visitor has asked for meanwhile comes first.
  const firstAnswer = worker.started.then(() => turn);
  firstAnswer.then(keepForOffline).then(noteStartScreenSoon, () => {});
}

function inTurn(request) {
  const answer = turn.then(() => ask(request));
  turn = answer.catch(() => {});
  return answer;
}

async function ask(request) {
  if (worker.hasEnded) worker = new PythonWorker();
  await worker.started.catch(() => Promise.reject(new Unreachable()));
  const stop = () => worker.stop();
  const timers = [setTimeout(() => showWork(stop), OFFER_STOP_MS), setTimeout(stop, LONGEST_MS)];
  let reason;
  try {
    const { answer, hasStored } = await worker.ask(request);
    if (hasStored) afterStoring();
    return answer;
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    reason = error.message;
  } finally {
    timers.forEach(clearTimeout);
    hideProgress();
  }
  return afterStop(request, reason);
}

// An edit that ran away was never stored. A fleet that cannot be shown is left for the start screen.
async function afterStop({ view, seen, action, pictures }, reason) {
  if (pictures) return { pictures: [] };
  if (!action && !view.fleet && !view.dialog && !view.link) throw new Error(reason);
  const answer = await ask({ view: action ? view : START, seen });
  return { refusal: `${reason} ${action ? "Nothing was changed." : "Your files are as they were."}`, ...answer };
}

function afterStoring() {
  otherTabs.postMessage("stored");
  if (!isPersistenceAsked) navigator.storage?.persist?.();
  isPersistenceAsked = true;
  noteStartScreenSoon();
}

function noteStartScreenSoon() {
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => inTurn({ view: START }).then(keepStartScreen, () => {}), QUIET_MS);
}
