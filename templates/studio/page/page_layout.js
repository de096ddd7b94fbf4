// Where the Print tab's pages lie. Only arithmetic, so that thousands of them need no elements.

const PIXELS_A_MILLIMETRE = 96 / 25.4;
const GAP = 16;
const HEADING = 34;
const CAPTION = 22;

/** Lays each aid's pages out in rows. At 100% the widest is at its true size, or else as wide as there is room for. */
export function layOut(aids, room, zoom) {
  let top = 0;
  const sections = aids.map((aid) => {
    const [widest, tallest] = [0, 1].map((side) => Math.max(...aid.runs.map((run) => run[side])));
    const scale = (Math.min(PIXELS_A_MILLIMETRE, (room - 2 * GAP) / widest) * zoom) / 100;
    const count = aid.runs.reduce((sum, run) => sum + run[2], 0);
    const [width, height] = [widest * scale, tallest * scale];
    const columns = Math.max(1, Math.min(count, Math.floor((room - GAP) / (width + GAP))));
    const left = Math.max(GAP, (room - columns * (width + GAP) + GAP) / 2);
    const pitch = height + CAPTION + GAP / 2;
    const section = { ...aid, scale, count, width, height, columns, left, pitch, heading: top, top: top + HEADING };
    top = section.bottom = section.top + Math.ceil(count / columns) * pitch;
    return section;
  });
  return { sections, height: top, width: Math.max(room, ...sections.map((each) => each.width + 2 * GAP)) };
}

/** One page's box, in pixels. */
export function boxOf(section, page) {
  let before = 0;
  const [width, height] = section.runs.find((run) => {
    before += run[2];
    return before > page;
  });
  return {
    left: section.left + (page % section.columns) * (section.width + GAP),
    top: section.top + Math.floor(page / section.columns) * section.pitch,
    width: width * section.scale,
    height: height * section.scale,
  };
}

/** Each page that reaches between two heights, as [section, page]. */
export function* pagesBetween(layout, top, bottom) {
  for (const section of layout.sections) {
    const [first, last] = [top, bottom].map((y) => Math.floor((y - section.top) / section.pitch));
    const end = Math.min(section.count, (last + 1) * section.columns);
    for (let page = Math.max(0, first * section.columns); page < end; page++) yield [section, page];
  }
}

/** The place of a window: the page that is mostly at its top, and how far down that page the window begins. */
export function placeAt(layout, top, height) {
  const reach = (each) => top + Math.min(height / 3, each.height / 2);
  const section = layout.sections.find((each) => reach(each) < each.bottom) ?? layout.sections.at(-1);
  const row = Math.max(0, Math.floor((reach(section) - section.top) / section.pitch));
  const page = Math.min(section.count - 1, row * section.columns);
  const box = boxOf(section, page);
  return { aid: section.aid, page, down: (top - box.top) / box.height };
}

/** The top of the window that is at a place, or null if that aid has no pages. */
export function topOf(layout, { aid, page, down }) {
  const section = layout.sections.find((each) => each.aid === aid);
  if (!section) return null;
  if (page === 0 && down <= 0) return section.heading;
  const box = boxOf(section, Math.min(page, section.count - 1));
  return box.top + down * box.height;
}
