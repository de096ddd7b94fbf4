// The Print tab's scroll of pages. Only those near the window exist, and the window holds on to its place.

import { boxOf, layOut, pagesBetween, placeAt, topOf } from "./page_layout.js";
import { loadPictures, setPicture } from "./page_pictures.js";
import { go } from "./requests.js";
import { byId } from "./screen.js";

const ZOOMS = [25, 33, 50, 67, 80, 100, 125, 150, 200, 300];
const NEAR = 300; // Pixels beyond the window.
const REST_MS = 120;
const RETRY_MS = 1000;
let desk = null; // All that is known of the pages, while the tab shows any.
let restTimer;

const resizes = new ResizeObserver(() => arrange());
const made = (tag, className) => Object.assign(document.createElement(tag), { className });

function put(element, box, unit = "px") {
  for (const [side, length] of Object.entries(box)) element.style[side] = length + unit;
}

function newDesk(scroller, view) {
  const sheet = made("div", "spread");
  scroller.replaceChildren(sheet);
  scroller.addEventListener("scroll", scrolled);
  resizes.disconnect();
  resizes.observe(scroller);
  return { scroller, sheet, zoom: ZOOMS.find((each) => each === Number(view.zoom)) ?? 100, figures: new Map() };
}

document.addEventListener("shown", ({ detail: { reply, view } }) => {
  const scroller = view.tab === "print" && byId("pages");
  if (scroller && reply?.retry) setTimeout(() => go({}, { field: "retry" }), RETRY_MS);
  if (!scroller || !reply?.aids.length) {
    desk = null;
    return;
  }
  if (desk?.scroller !== scroller) desk = newDesk(scroller, view);
  const stampOf = (aids) => aids?.find((each) => each.aid === reply.place?.aid)?.stamp;
  const isRedrawn = stampOf(desk.aids) !== stampOf(reply.aids);
  if (reply.found || reply.spot === desk.unheardSpot) desk.unheardSpot = undefined;
  if (reply.found) clearTimeout(restTimer);
  if (reply.found || (isRedrawn && !desk.unheardSpot)) desk.place = reply.place;
  if (reply.found) desk.found = { ...reply.place, box: reply.found };
  else if (isRedrawn || !view.sought) desk.found = null;
  Object.assign(desk, { aids: reply.aids, inView: reply.inView });
  for (const figure of desk.figures.values()) figure.firstChild.failed = null;
  arrange();
  if (reply.found) showFound();
});

function arrange() {
  if (!desk?.scroller.clientWidth) return;
  const { scroller, sheet } = desk;
  const across = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
  const oldWidth = desk.layout?.width;
  desk.layout = layOut(desk.aids, scroller.clientWidth, desk.zoom);
  put(sheet, { width: desk.layout.width, height: desk.layout.height });
  if (oldWidth !== desk.layout.width) scroller.scrollLeft = across * desk.layout.width - scroller.clientWidth / 2;
  const top = desk.place ? topOf(desk.layout, desk.place) : null;
  if (top !== null && Math.abs(top - scroller.scrollTop) >= 1) scroller.scrollTop = top;
  desk.top = scroller.scrollTop;
  byId("zoom").textContent = `${desk.zoom}%`;
  for (const heading of sheet.querySelectorAll("h2")) heading.remove();
  for (const section of desk.layout.sections) {
    const heading = Object.assign(made("h2", "heading"), { textContent: section.title });
    put(sheet.appendChild(heading), { left: section.left, top: section.heading });
  }
  fill();
}

function fill() {
  const { scroller, figures, layout } = desk;
  const near = new Set();
  const [top, bottom] = [scroller.scrollTop, scroller.scrollTop + scroller.clientHeight];
  for (const [section, page] of pagesBetween(layout, top - NEAR, bottom + NEAR)) {
    near.add(`${section.aid}-${page}`);
    showPage(section, page);
  }
  for (const [key, figure] of figures) {
    if (!near.has(key) && figures.delete(key)) figure.remove();
  }
  const aid = desk.place?.aid ?? layout.sections[0].aid;
  for (const chip of document.querySelectorAll("[data-aid]")) chip.ariaPressed = String(chip.dataset.aid === aid);
  loadPictures(imagesNearestFirst);
}

function imagesNearestFirst() {
  const away = (figure) => Math.abs(figure.offsetTop + figure.offsetHeight / 2 - desk.top - desk.scroller.clientHeight / 2);
  return desk ? [...desk.figures.values()].sort((one, other) => away(one) - away(other)).map((each) => each.firstChild) : [];
}

function showPage(section, page) {
  const { aid, stamp } = section;
  const key = `${aid}-${page}`;
  if (!desk.figures.has(key)) {
    const figure = made("figure", "page");
    figure.append(Object.assign(made("img", ""), { alt: "" }), made("figcaption", "help"), made("div", "mark"));
    desk.figures.set(key, desk.sheet.appendChild(figure));
  }
  const figure = desk.figures.get(key);
  const [image, caption, mark] = figure.children;
  const isHere = (place) => place?.aid === aid && place.page === page;
  const isCut = page + 1 === section.count && section.count < section.total;
  put(figure, boxOf(section, page));
  caption.textContent = `Page ${page + 1} of ${section.total}${isCut ? ". The rest are in the PDF." : ""}`;
  Object.assign(image, { words: `${section.title}, page ${page + 1}`, wanted: { aid, index: page, stamp } });
  if (isHere(desk.inView) && image.stamp !== stamp) setPicture(image, desk.inView.picture, stamp);
  mark.hidden = !isHere(desk.found);
  if (!mark.hidden) {
    const [left, top, width, height] = desk.found.box.map((share) => 100 * share);
    put(mark, { left, top, width, height }, "%");
  }
}

function showFound() {
  const mark = desk.sheet.querySelector(".mark:not([hidden])");
  if (mark) desk.scroller.scrollLeft = mark.parentNode.offsetLeft + mark.offsetLeft - 16;
}

function scrolled() {
  const { scroller, layout } = desk ?? {};
  if (!layout || !scroller.clientWidth || Math.abs(scroller.scrollTop - desk.top) < 1) return;
  desk.top = scroller.scrollTop;
  desk.place = placeAt(layout, desk.top, scroller.clientHeight);
  report();
  fill();
}

// The studio turns the place into the ship that is there, and keeps that in the page's address.
function report() {
  const spot = `${desk.place.aid}:${desk.place.page}:${Math.round(desk.place.down * 1000)}`;
  desk.unheardSpot = spot;
  clearTimeout(restTimer);
  restTimer = setTimeout(() => desk && go({ spot }, { field: "spot" }), REST_MS);
}

function goTo(aid, page) {
  desk.place = { aid, page, down: -0.01 };
  report();
  arrange();
}

/** Goes to the first page of an aid, if it has any. */
export function goToAid(aid) {
  if (desk?.aids.some((each) => each.aid === aid)) goTo(aid, 0);
}

/** Goes to the next row of pages, or with -1 to the one before. */
export function turnPage(by) {
  if (!desk?.layout) return;
  const { sections } = desk.layout;
  const at = Math.max(0, sections.findIndex((each) => each.aid === desk.place?.aid));
  const [section, other] = [sections[at], sections[at + by]];
  const row = Math.floor((desk.place?.page ?? 0) / section.columns) + by;
  if (row >= 0 && row * section.columns < section.count) goTo(section.aid, row * section.columns);
  else if (other) goTo(other.aid, by > 0 ? 0 : other.count - 1);
}

/** Makes the pages a step larger, or with -1 smaller. */
export function zoomBy(by) {
  if (!desk) return;
  desk.zoom = ZOOMS[ZOOMS.indexOf(desk.zoom) + by] ?? desk.zoom;
  arrange();
  go({ zoom: desk.zoom === 100 ? null : desk.zoom }, { field: "zoom" });
}
