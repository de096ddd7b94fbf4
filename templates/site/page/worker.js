// The web worker: it starts Python, and answers the page's requests from the files in the store.

import { loadPython } from "./loading.js";
import { hearDrawn } from "./services.js";
import { changesInStore, Overtaken, store } from "./store.js";

const FULL = "in this browser, which has no room left. Free some space on this device, or remove a fleet";
const tell = (kind, more) => postMessage({ kind, ...more });
let pyodide;
let studio;
let isWarm = false;

self.onmessage = async ({ data }) => {
  if (data.kind === "drawn") return hearDrawn(data);
  try {
    tell("answer", await answered(data.request));
    if (!isWarm) studio.warm_up();
    isWarm = true;
  } catch (error) {
    console.error(error);
    // Python's own errors leave it sound. After any other, it cannot be trusted.
    const isSound = error instanceof pyodide.ffi.PythonError && error.type !== "MemoryError";
    if (isSound) tell("error", { words: error.message.trim().split("\n").at(-1) });
    else tell("ended", { words: "That was too much for this browser, and was stopped." });
  }
};

async function answered(request) {
  for (;;) {
    await catchUp();
    let wasStored = false;
    try {
      const answer = await ("Suspending" in WebAssembly ? studio.answer.callPromising(request) : studio.answer(request));
      const changes = plain(studio.unstored());
      const failure = changes.length ? await failureToStore(changes) : null;
      wasStored = !failure;
      if (wasStored) return { answer, hasStored: changes.length > 0 };
      if (!(failure instanceof Overtaken)) return { answer: unsaved(failure) };
    } finally {
      studio.settle(wasStored);
    }
  }
}

async function catchUp() {
  // A browser that keeps nothing for this site can still show the start screen. Saving then says why it cannot.
  for (const [name, bytes] of await changesInStore().catch(() => [])) {
    const content = pyodide.toPy(bytes);
    studio.receive(name, content);
    content?.destroy();
  }
}

async function failureToStore(changes) {
  tell("storing");
  try {
    return await store(changes);
  } catch (error) {
    return error;
  }
}

function unsaved(error) {
  const message = error.name === "QuotaExceededError" ? FULL : `in this browser: ${error.message.replace(/\.$/, "")}`;
  return JSON.stringify({ unsaved: { why: "failed", message } });
}

function plain(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

loadPython((share) => tell("loading", { share })).then(
  (loaded) => {
    ({ pyodide, studio } = loaded);
    tell("started");
  },
  (error) => {
    console.error(error);
    tell("ended", { words: `${error.message.trim().split("\n").at(-1).replace(/\.$/, "")}.` });
  },
);
