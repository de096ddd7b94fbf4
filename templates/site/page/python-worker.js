// The page's side of one web worker, from its start until it ends or is stopped.

import { drawn } from "./drawing.js";
import { hideProgress, showFailure, showLoading } from "./progress.js";

/** The worker was ended before it answered. The message says why. */
export class Stopped extends Error {}

export class PythonWorker {
  hasStarted = false;
  hasEnded = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #awaited = Promise.withResolvers();
  #isStoring = false;
  /** Settles once Python is ready for requests, or has failed to load. */
  started = this.#awaited.promise;

  constructor() {
    showLoading(0);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#end(event.message ?? "A part of the site could not be fetched.");
  }

  /** Gives `{ answer, hasStored }`. One request may be out at a time. */
  ask(request) {
    this.#awaited = Promise.withResolvers();
    this.#worker.postMessage({ kind: "request", request: JSON.stringify(request) });
    return this.#awaited.promise;
  }

  /** Ends work that runs on. Work that is already being stored has finished, and is left to answer. */
  stop() {
    if (!this.#isStoring) this.#end("That was taking too long, and was stopped.");
  }

  #hear(message) {
    if (this.hasEnded) return;
    this.#isStoring = message.kind === "storing";
    if (message.kind === "loading") showLoading(message.share);
    else if (message.kind === "started") this.#start();
    else if (message.kind === "draw") this.#draw(message);
    else if (message.kind === "answer") this.#awaited.resolve({ ...message, answer: JSON.parse(message.answer) });
    else if (message.kind === "error") this.#awaited.reject(new Error(message.words));
    else if (message.kind === "ended") this.#end(message.words);
  }

  #start() {
    this.hasStarted = true;
    hideProgress();
    this.#awaited.resolve();
  }

  async #draw({ source, longestSide, mostPixels }) {
    try {
      const bitmap = await drawn(source, longestSide, mostPixels);
      this.#worker.postMessage({ kind: "drawn", bitmap }, [bitmap]);
    } catch (error) {
      this.#worker.postMessage({ kind: "drawn", failure: error.name });
    }
  }

  #end(words) {
    this.hasEnded = true;
    this.#worker.terminate();
    if (!this.hasStarted) showFailure(words);
    this.#awaited.reject(new Stopped(words));
  }
}
