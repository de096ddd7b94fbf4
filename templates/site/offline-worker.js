// The service worker, which keeps the site's files for offline use. `aidgen site` writes RELEASE above this.
// A folder's name changes with its content, so one page never mixes two versions. The fleets are not kept here.

const PREFIX = `aidgen ${registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PATIENCE_MS = 1500; // For a newer page, on a poor connection.

addEventListener("install", (event) => event.waitUntil(keepAll()));
// This comes only once no tab needs the version before.
addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => clients.claim())));
addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").slice(registration.scope.length);
  if (event.request.method !== "GET" || !event.request.url.startsWith(registration.scope)) return;
  if (["", "index.html"].includes(name)) event.respondWith(newestPage());
  else if (RELEASE.files.includes(name) || RELEASE.rare.includes(name)) event.respondWith(kept(name));
});

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (name) => {
      const isVersioned = name.includes("/");
      const earlier = isVersioned && (await caches.match(name));
      await (earlier ? cache.put(name, earlier) : cache.add(new Request(name, { cache: isVersioned ? "default" : "no-cache" })));
    }),
  );
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function newestPage() {
  const fetched = fetch("./", { cache: "no-cache" }).catch(() => Response.error());
  const soon = await Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return soon?.ok ? soon : ((await caches.match("./", { cacheName: CACHE })) ?? fetched);
}

async function kept(name) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(name);
  if (found) return found;
  const response = await fetch(name);
  if (response.ok) cache.put(name, response.clone()).catch(() => {}); // A full store must not hide the file.
  return response;
}
