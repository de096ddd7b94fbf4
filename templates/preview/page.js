// Shows each state that the server sends. Users' words are only ever set as text, never as HTML.

const byId = (id) => document.getElementById(id);
const counted = (number, noun) => `${number.toLocaleString("en-GB")} ${noun}${number === 1 ? "" : "s"}`;
const desk = byId("desk");
const pageOf = new WeakMap();
const near = new Set();
let events, slow;

function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Elements are reused, so that a redraw keeps the focus and the place on the desk.
function list(parent, template, items, fill) {
  while (parent.children.length > items.length) parent.lastElementChild.remove();
  const kept = [...parent.children];
  items.forEach((item, index) => {
    const element = kept[index] ?? parent.appendChild(byId(template).content.firstElementChild.cloneNode(true));
    fill(element, item, index);
  });
}

// Only the pages near the window hold a picture, however large the fleet.
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) {
      near.add(target);
      load(target);
    } else {
      near.delete(target);
      target.firstElementChild.replaceChildren();
      delete target.dataset.url;
      if (!target.isConnected) watcher.unobserve(target);
    }
  }
}, { root: desk, rootMargin: "25% 0px" });

// The old picture stays until the new one is ready, so nothing flickers.
async function load(figure) {
  const { url, label } = pageOf.get(figure);
  if (figure.dataset.url === url) return;
  figure.dataset.url = url;
  const image = Object.assign(new Image(), { alt: label, src: url });
  const arrived = await new Promise((done) => {
    image.onload = () => done(true);
    image.onerror = () => done(false);
  });
  if (figure.dataset.url !== url) return;
  if (arrived) figure.firstElementChild.replaceChildren(image);
  else delete figure.dataset.url;
}

// One page at a time, and those in the window before those just outside it.
async function refresh() {
  const hidden = (figure) => below(figure) > desk.clientHeight || below(figure) + figure.offsetHeight < 0;
  for (const figure of [...near].sort((one, other) => hidden(one) - hidden(other))) {
    if (near.has(figure) && figure.isConnected) await load(figure);
  }
}

function showSection(element, section) {
  element.id = section.aid;
  say(element.querySelector("h2"), section.title);
  list(element.querySelector(".pages"), "page", section.pages, (figure, page, index) => {
    const caption = [`Page ${index + 1} of ${section.pages.length}`, page.holds.join(", ")].filter(Boolean).join(" · ");
    if (!pageOf.has(figure)) watcher.observe(figure);
    pageOf.set(figure, { ...page, label: `${section.title}: ${caption}` });
    figure.style.setProperty("--width", page.size[0]);
    figure.style.setProperty("--height", page.size[1]);
    say(figure.lastElementChild, caption);
  });
}

function showEntry(element, section) {
  element.querySelector(".go").href = `#${section.aid}`;
  say(element.querySelector("b"), section.title);
  const pages = section.pages.length ? counted(section.pages.length, "page") : "Download to see";
  say(element.querySelector("small"), `${pages} · ${section.stock}`);
  list(element.querySelector(".files"), "file", section.files, (link, file) => {
    const kind = file.name.split(".").pop().toUpperCase();
    link.href = file.url;
    link.ariaLabel = `Download ${file.name}`;
    say(link, `↓ ${kind}`);
  });
}

function showDrawing(drawing) {
  document.title = `${drawing.title} · aidgen preview`;
  say(byId("title"), drawing.title);
  say(byId("summary"), [counted(drawing.ships, "ship"), drawing.rules, drawing.paper].join(" · "));
  say(byId("notes"), drawing.notes.join("\n"));
  byId("notes").hidden = !drawing.notes.length;
  list(byId("sections"), "section", drawing.sections, showSection);
  list(byId("contents"), "entry", drawing.sections, showEntry);
  refresh();
}

function showSwitches({ variants, menus }) {
  byId("variant-box").hidden = !variants.length;
  list(byId("variants"), "variant", variants, (label, variant) => {
    Object.assign(label.control, { name: variant.key, checked: variant.on, disabled: variant.fixed });
    say(label.querySelector("b"), variant.title);
    say(label.querySelector("small"), variant.note);
  });
  for (const [name, { chosen, options }] of Object.entries(menus)) {
    const menu = byId(name);
    for (const [index, [value, title]] of options.entries()) {
      say(menu.options[index] ?? menu.appendChild(new Option("", value)), title);
    }
    menu.value = chosen;
  }
}

function showProblems({ problems, errors, warnings, drawing }) {
  const kind = errors ? "error" : warnings ? "warning" : "good";
  const tally = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean).join(" and ");
  const cut = errors + warnings > problems.length ? ` (the first ${problems.length} are listed)` : "";
  const outcome = !errors ? "" : drawing ? " These are the last good pages." : " The pages will appear when you save a mended file.";
  setStatus(kind, tally || "Up to date");
  byId("trouble").hidden = !tally;
  byId("trouble").dataset.kind = kind;
  say(byId("trouble-title"), `${tally}${cut}.${outcome}`);
  list(byId("problems"), "problem", problems, (item, problem) => {
    item.dataset.severity = problem.severity;
    for (const part of ["severity", "place", "hint"]) say(item.querySelector(`.${part}`), problem[part]);
    say(item.querySelector(".message"), `${problem.message} [${problem.code}]`);
    say(item.querySelector(".line"), `${problem.line}`);
    say(item.querySelector("code"), problem.source);
    item.querySelector("pre").hidden = !problem.source;
  });
}

function setStatus(kind, text) {
  clearTimeout(slow);
  byId("status").dataset.kind = kind;
  say(byId("status"), text);
}

function show(state) {
  if (state.drawing) showDrawing(state.drawing);
  if (state.busy) {
    clearTimeout(slow);
    slow = setTimeout(setStatus, 400, "busy", "Drawing…");
  } else {
    showSwitches(state);
    showProblems(state);
  }
}

const lost = () => setStatus("lost", "Stopped. Run aidgen preview again.");

// A browser allows few connections to one address, so a hidden tab gives its own up.
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/events");
  events.onmessage = (event) => show(JSON.parse(event.data));
  events.onerror = lost;
}

function send(name, value) {
  const body = JSON.stringify({ name, value });
  fetch("/switch", { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(lost);
}

const figures = () => [...desk.querySelectorAll("figure")];
const below = (figure) => figure.getBoundingClientRect().top - desk.getBoundingClientRect().top;

function turn(forwards) {
  const next = forwards ? figures().find((each) => below(each) > 60) : figures().findLast((each) => below(each) < 0);
  next?.scrollIntoView();
}

function zoom(steps) {
  const first = figures().find((figure) => below(figure) + figure.offsetHeight > 60);
  const scrolled = desk.scrollTop > 0;
  byId("zoom").stepUp(steps);
  document.documentElement.style.setProperty("--zoom", byId("zoom").value / 100);
  if (scrolled) first?.scrollIntoView();
}

// Typing goes to the first page that holds the name, and Enter to the next.
function find(onwards) {
  const wanted = byId("find").value.trim().toLowerCase();
  const holds = (figure) => pageOf.get(figure).holds.some((name) => name.toLowerCase().includes(wanted));
  const found = wanted ? figures().filter(holds) : [];
  byId("find").setCustomValidity(wanted && !found.length ? "No piece has this name." : "");
  ((onwards && found.find((figure) => below(figure) > 60)) || found[0])?.scrollIntoView();
}

function goTo(index) {
  const section = byId("sections").children[index];
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

const keys = {
  n: () => turn(true),
  p: () => turn(false),
  "+": () => zoom(1),
  "=": () => zoom(1),
  "-": () => zoom(-1),
  "/": () => byId("find").focus(),
  ...Object.fromEntries([1, 2, 3, 4].map((number) => [number, () => goTo(number - 1)])),
};

document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, #find")) return;
  event.preventDefault();
  action();
});
byId("find").addEventListener("input", () => find(false));
byId("find").addEventListener("keydown", ({ key }) => {
  if (key === "Enter") find(true);
  if (key === "Escape") desk.focus();
});
byId("zoom").addEventListener("input", () => zoom(0));
byId("variants").addEventListener("change", ({ target }) => send(target.name, target.checked));
for (const name of ["theme", "paper"]) byId(name).addEventListener("change", ({ target }) => send(name, target.value));
document.addEventListener("visibilitychange", listen);
zoom(0);
listen();
