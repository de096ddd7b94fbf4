// An image with data-picture gets its address from the studio once it is near the view.

import { shown, whenIdle } from "./requests.js";
import { send } from "./transport.js";

const MOST_LETTERS = 40_000_000; // Of all the addresses that are kept.
const MOST_AT_ONCE = 40;
const known = new Map();
const near = new Set();
const failed = new Set(); // Until the next answer, which may know better.
let letters = 0;
let isLoading = false;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
    load();
  },
  { scrollMargin: "400px" },
);

/** Gives each image near the view its address if that is known, and returns the calls for the others. */
function fillIn() {
  const asked = new Set();
  for (const image of near) {
    const call = image.dataset.picture;
    if (!call || !image.isConnected) {
      near.delete(image);
      watcher.unobserve(image);
    } else if (!known.has(call)) asked.add(call);
    else if (image.shownCall !== call) Object.assign(image, { src: known.get(call), shownCall: call });
  }
  return [...asked].filter((call) => !failed.has(call)).slice(0, MOST_AT_ONCE);
}

async function load() {
  if (isLoading) return;
  isLoading = true;
  for (let calls = fillIn(); calls.length; calls = fillIn()) {
    await new Promise(whenIdle); // An edit matters more.
    const answer = await send({ view: shown.view, pictures: calls.map(JSON.parse) }).catch(() => null);
    calls.forEach((call, index) => {
      keep(call, answer?.pictures[index]);
    });
  }
  isLoading = false;
}

function keep(call, address) {
  if (!address) {
    failed.add(call);
    return;
  }
  for (const [oldest, old] of known) {
    if (letters < MOST_LETTERS) break;
    letters -= old.length;
    known.delete(oldest);
  }
  known.set(call, address);
  letters += address.length;
}

document.addEventListener("shown", () => {
  failed.clear();
  for (const image of document.querySelectorAll("img[data-picture]")) watcher.observe(image);
  fillIn();
  load();
});
