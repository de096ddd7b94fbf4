// How requests reach the studio: here, through the local server. The static site has its own of this file.

const RETRY_MS = 1000;

/** The studio cannot be reached. */
export class Unreachable extends Error {}

/** The studio's answer. It throws `Unreachable`, or an error whose message says what was refused. */
export async function send(request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch("ask", options).catch(() => null);
  // A studio that was started again on this port has another secret.
  if (!response || response.status === 403) throw new Unreachable();
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Calls `hear` with the studio's news whenever that changes, and with null while it cannot be reached. */
export async function listen(hear) {
  let heard = "";
  for (;;) {
    await untilShown();
    try {
      const response = await fetch(`news?after=${heard}`);
      if (!response.ok) throw new Unreachable();
      heard = await response.text();
      hear(heard);
    } catch {
      heard = "";
      hear(null);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// A browser has only six connections to one server, so tabs in the background hold none.
function untilShown() {
  if (!document.hidden) return null;
  return new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/** Whether a stopped studio comes back at another address, which the user must then give. */
export const movesWhenRestarted = location.pathname !== "/";

/** Goes to the same view in a studio at another address on this machine, taking unsaved edits along. */
export function carryOnAt(address, edits) {
  const url = new URL(address);
  if (url.protocol !== "http:" || !["127.0.0.1", "localhost"].includes(url.hostname)) {
    throw new Error("That is not an address that aidgen printed.");
  }
  const view = new URLSearchParams(location.hash.slice(1));
  view.set("unsaved", JSON.stringify(edits));
  url.hash = view;
  location.assign(url);
}

/** The edits that `carryOnAt` brought. Only someone who knows this studio's secret can have sent them. */
export function carriedEdits(view) {
  const edits = movesWhenRestarted && view.unsaved ? JSON.parse(view.unsaved) : [];
  delete view.unsaved;
  return edits;
}
