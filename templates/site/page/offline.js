// Has the browser keep the site's files. It waits until Python is up, so that nothing is fetched twice at once.

export function keepForOffline() {
  // A browser gives no service worker to a page that came by plain http. The site then works online only.
  navigator.serviceWorker?.register(new URL("../offline-worker.js", import.meta.url)).catch(console.warn);
}
