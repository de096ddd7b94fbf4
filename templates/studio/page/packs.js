// The element with data-pack is filled with a reader's pages, once the typing has paused.

import { shown, whenIdle } from "./requests.js";
import { byId } from "./screen.js";
import { send } from "./transport.js";

const PAUSE_MS = 700;
let timer;
let isDrawing = false;

const wanted = (place) => place.dataset.pack + place.dataset.version;
const isOld = (place) => place?.checkVisibility() && place.drawn !== wanted(place);

function drawSoon() {
  const place = byId("pack");
  clearTimeout(timer);
  if (!isOld(place)) return;
  const isAnother = place.reader !== place.dataset.pack;
  place.classList.add("old");
  place.classList.toggle("another", isAnother);
  if (!("whenAsked" in place.dataset)) timer = setTimeout(() => whenIdle(draw), isAnother ? 0 : PAUSE_MS);
}

async function draw() {
  const place = byId("pack");
  if (isDrawing || !isOld(place)) return;
  const [drawn, reader] = [wanted(place), place.dataset.pack];
  isDrawing = true;
  place.ariaBusy = "true";
  const answer = await send({ view: shown.view, pictures: [JSON.parse(reader)] }).catch(() => null);
  const html = answer?.pictures[0];
  if (html && place.isConnected) {
    await swapIn(place, html);
    const isAnother = place.reader !== reader;
    Object.assign(place, { drawn, reader, className: "" });
    if (isAnother) scrollPastTheSign(place);
  }
  isDrawing = false;
  place.ariaBusy = null;
  if (html) drawSoon();
}

// The new pages are laid out unseen, so that the old ones stay, and stay scrolled, until they are ready.
async function swapIn(place, html) {
  const fresh = Object.assign(document.createElement("div"), { className: "coming", innerHTML: html });
  const frame = fresh.querySelector("iframe");
  place.append(fresh);
  if (frame) {
    await loaded(frame);
    await frame.contentDocument?.fonts.ready;
    fitting.disconnect();
    fitting.observe(frame.parentElement);
    fit(frame);
  }
  for (const old of [...place.children].filter((child) => child !== fresh)) old.remove();
  fresh.className = "";
}

// The game master's pages begin with a sign for the table, half of which is upside down.
function scrollPastTheSign(place) {
  const frame = place.querySelector("iframe");
  const sign = place.querySelector(".problems") ? null : frame?.contentDocument?.querySelector(".sign");
  byId("paper").scrollTop = sign ? sign.getBoundingClientRect().bottom * frame.style.scale + 16 : 0;
}

// A frame that leaves the page, as when the tab changes, never loads.
function loaded(frame) {
  const stop = new AbortController();
  return new Promise((resolve) => {
    frame.addEventListener("load", resolve, stop);
    document.addEventListener("shown", () => frame.isConnected || resolve(), stop);
  }).finally(() => stop.abort());
}

// The frame is as large as its pages, and is scaled down to the room that there is.
function fit(frame) {
  const body = frame.contentDocument?.body;
  const page = frame.parentElement;
  if (!body || !page.clientWidth) return;
  const width = Math.ceil(body.offsetWidth * 1.15);
  frame.style.width = `${width}px`;
  const height = frame.contentDocument.documentElement.offsetHeight + 1;
  const scale = page.clientWidth / width;
  Object.assign(frame.style, { height: `${height}px`, scale });
  page.style.aspectRatio = `${width} / ${height}`;
}

const fitting = new ResizeObserver(([{ target }]) => fit(target.firstElementChild));

document.addEventListener("shown", drawSoon);
addEventListener("resize", drawSoon);
document.addEventListener("input", ({ target }) => target.dataset.do && clearTimeout(timer));
document.addEventListener("click", ({ target }) => target.id === "redraw" && whenIdle(draw));
