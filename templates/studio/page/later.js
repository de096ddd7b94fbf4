// While an element with data-later is in view, each pause asks the studio for a little more of its slow work.

import { go, whenIdle } from "./requests.js";

const PAUSE_MS = 450;
let lastTyped = 0;
let timer;

function askInAPause() {
  clearTimeout(timer);
  if (!document.querySelector("[data-later]")?.checkVisibility()) return;
  const wait = lastTyped + PAUSE_MS - performance.now();
  if (wait > 0) timer = setTimeout(() => whenIdle(askInAPause), wait);
  else timer = setTimeout(() => go({ work: "more" }, { field: "later" }));
}

document.addEventListener("input", () => {
  lastTyped = performance.now();
});
document.addEventListener("shown", () => whenIdle(askInAPause));
addEventListener("resize", () => whenIdle(askInAPause));
