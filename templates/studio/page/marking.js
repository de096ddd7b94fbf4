// The arrow keys move between the boxes on a ship's paper, and a tap that just misses one still marks it.
// Zooming keeps the last box that was used in view.

const WAYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const BOXES = ".marked-piece [role=checkbox]";
const ASIDE = 3; // A box that is off to one side counts as this many times further away.
const NEAR_PIXELS = 10;

let lastBox = null;
let zoom;

function middle(box) {
  const { x, y, width, height } = box.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The box for which `distance` is least, unless that is infinite. */
function nearest(distance) {
  let [best, least] = [null, Infinity];
  for (const box of document.querySelectorAll(BOXES)) {
    const far = distance(box);
    if (far < least) [best, least] = [box, far];
  }
  return best;
}

document.addEventListener("keydown", (event) => {
  if (!(event.key in WAYS) || event.altKey || event.metaKey || !event.target.matches(BOXES)) return;
  const [[x, y], [right, down]] = [middle(event.target), WAYS[event.key]];
  event.preventDefault();
  nearest((box) => {
    const [across, below] = middle(box).map((each, axis) => each - [x, y][axis]);
    const ahead = across * right + below * down;
    return ahead > 1 ? ahead + ASIDE * Math.abs(across * down + below * right) : Infinity;
  })?.focus();
});

document.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!target.matches(".marked-piece > svg")) return;
  nearest((box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const far = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    return far <= NEAR_PIXELS ? far : Infinity;
  })?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

document.addEventListener("click", ({ target }) => {
  lastBox = target.closest(BOXES) ?? lastBox;
});

document.addEventListener("shown", ({ detail: { view } }) => {
  const box = lastBox?.isConnected ? lastBox : document.querySelector(BOXES);
  if (view.zoom !== zoom) box?.scrollIntoView({ block: "center", inline: "center" });
  zoom = view.zoom;
});
