// The strip that says how far the site has loaded, and offers to stop work that runs on.

const part = (name) => document.getElementById(`site-${name}`);

/** `share` is how much has been fetched, from 0 to 1. */
export function showLoading(share) {
  show(share < 1 ? "Loading aidgen. The first visit takes longest." : "Starting…", share < 1 ? share : null);
}

export function showWork(stop) {
  document.getElementById("dialog").close(); // It would keep the button out of reach. The next answer opens it again.
  show("Still working…", null, { textContent: "Stop", onclick: stop });
}

export function showFailure(reason) {
  const words = `aidgen could not start. ${reason} Your fleets are safe.`;
  show(words, null, { textContent: "Reload", onclick: () => location.reload() });
  part("bar").hidden = true;
}

export function hideProgress() {
  part("progress").hidden = true;
}

function show(words, share, button) {
  if (part("words").textContent !== words) part("words").textContent = words; // Or a screen reader would repeat it.
  if (share === null) part("bar").removeAttribute("value");
  else part("bar").value = share;
  Object.assign(part("button"), { hidden: !button }, button);
  part("progress").hidden = part("bar").hidden = false;
}
