// Makes an element's content match new HTML, keeping each node that stays. So focus, scrolling and typing go on.

/** `isBeingEdited(field)` says that a field holds something newer than the HTML. */
export function morph(element, html, isBeingEdited) {
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(element, template.content, isBeingEdited);
}

/** Puts back what the HTML last said in each field, as after an edit that was refused. */
export function resetFields(root, isBeingEdited = () => false) {
  for (const field of root.querySelectorAll("[data-do]:is(input, select, textarea)")) {
    if (!isBeingEdited(field)) reset(field);
  }
}

function matchChildren(old, fresh, isBeingEdited) {
  const wanted = [...fresh.childNodes];
  const wantedIds = new Set(wanted.map((node) => node.id).filter(Boolean));
  const byId = new Map();
  for (const child of [...old.children]) {
    if (child.id && !wantedIds.has(child.id)) child.remove();
    else if (child.id) byId.set(child.id, child);
  }
  let next = old.firstChild;
  for (const node of wanted) {
    const match = node.id ? byId.get(node.id) : likeOf(node, next);
    if (match?.nodeName !== node.nodeName) {
      old.insertBefore(node, next);
      continue;
    }
    // Moving a node takes the focus from it, so unnamed nodes in its way are dropped instead.
    while (next !== match && next && !next.id) next = removed(next);
    if (next === match) next = next.nextSibling;
    else old.insertBefore(match, next);
    matchNode(match, node, isBeingEdited);
  }
  while (next) next = removed(next);
}

function likeOf(node, from) {
  for (let each = from; each && !each.id; each = each.nextSibling) {
    if (each.nodeName === node.nodeName) return each;
    if (node.nodeType !== Node.ELEMENT_NODE) break;
  }
  return null;
}

function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function matchNode(old, fresh, isBeingEdited) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old instanceof SVGElement && old.isEqualNode(fresh)) return; // Most of a sheet stays as it is.
  const isField = old.matches("input, select, textarea");
  const before = isField && stated(old);
  const typed = isField && isBeingEdited(old) ? { value: old.value, checked: old.checked } : null;
  matchAttributes(old, fresh);
  if (!old.hasAttribute("data-own-content")) matchChildren(old, fresh, isBeingEdited);
  if (typed && old.type !== "file" && (old.value !== typed.value || old.checked !== typed.checked)) {
    Object.assign(old, typed);
  } else if (isField && !typed && (stated(old) !== before || old !== document.activeElement)) reset(old);
}

function matchAttributes(old, fresh) {
  // The user opens a fold, and a script gives a picture its address.
  const isOurs = (name) => (name === "open" && old.matches("details")) || (name === "src" && fresh.dataset.picture);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isOurs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function stated(field) {
  if (field.matches("select")) return field.querySelector("[selected]")?.value ?? field.options[0]?.value ?? "";
  return ["checkbox", "radio"].includes(field.type) ? field.defaultChecked : field.defaultValue;
}

function reset(field) {
  const value = stated(field);
  if (typeof value === "boolean") field.checked = value;
  else if (field.value !== value) field.value = value;
}
