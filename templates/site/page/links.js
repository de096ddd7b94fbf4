// The link in the Share dialog. Python gives what it holds, and only the page knows its own address.

import { byId, notify } from "./screen.js";

document.addEventListener("shown", () => {
  const field = byId("link");
  if (field) field.value = `${location.origin}${location.pathname}#dialog=link&link=${field.dataset.link}`;
});

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy-link") return;
  byId("link").select();
  try {
    await navigator.clipboard.writeText(byId("link").value);
    notify("The link is copied.");
  } catch {
    notify("The link is selected, for you to copy.");
  }
});
