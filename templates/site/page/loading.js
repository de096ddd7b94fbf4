// Fetching Pyodide and our Python, all at once, and starting the studio.

import { PYTHON, SIZES } from "./release.js";
import { brotli, services } from "./services.js";

const python = new URL(`../${PYTHON}/`, import.meta.url).href;

/** Gives `{ pyodide, studio }`. `report` hears how much has been fetched, from 0 to 1. */
export async function loadPython(report) {
  const failure = watchFetching(report);
  const packs = [`${python}libraries.pack`, new URL("aidgen.pack", import.meta.url).href].map(bytesAt);
  const [pyodide, libraries, app] = await Promise.race([Promise.all([bareRuntime(), ...packs]), failure]);
  unpack(pyodide.FS, "/libraries", libraries);
  unpack(pyodide.FS, "/app", app);
  pyodide.registerJsModule("services", services);
  const studio = pyodide.runPython(`
    import sys
    sys.path[:0] = ["/app", "/libraries"]
    from aidgen.site.browser.starting import started
    started()`);
  return { pyodide, studio };
}

async function bareRuntime() {
  const [{ loadPyodide }, runtime] = await Promise.all([import(`${python}pyodide.js`), import(`${python}pyodide.asm.js`)]);
  return loadPyodide({
    indexURL: python,
    packageBaseUrl: python,
    stdLibURL: `${python}stdlib.pack`,
    createPyodideModule: runtime.default,
    env: { LANG: navigator.language }, // It decides between A4 and Letter.
  });
}

/**
 * Pyodide fetches its own files, and tells of neither progress nor failure, so `fetch` itself is watched.
 * It also decompresses our packs. The promise that this gives is rejected if a fetch fails.
 */
function watchFetching(report) {
  const usual = fetch;
  const failure = Promise.withResolvers();
  const lost = () => failure.reject(new Error("A part of it could not be fetched: check that you are online"));
  const whole = Object.values(SIZES).reduce((sum, size) => sum + size);
  let [fetched, reported] = [0, 0];
  const count = (chunk) => {
    fetched += chunk.length;
    const percent = Math.floor((100 * fetched) / whole);
    if (percent > reported) report(percent / 100);
    reported = percent;
  };
  self.fetch = async (address, options) => {
    const name = String(address).split("/").at(-1);
    if (!(name in SIZES)) return usual(address, options);
    const response = await usual(address, options).catch(() => Response.error());
    if (!response.ok) return lost() ?? failure.promise;
    response.clone().body.pipeTo(new WritableStream({ write: count })).catch(lost);
    return name.endsWith(".pack") ? decompressed(response).catch(() => lost() ?? failure.promise) : response;
  };
  return failure.promise;
}

async function decompressed(response) {
  const [{ decompress }, content] = await Promise.all([brotli(), response.arrayBuffer()]);
  return new Response(decompress(new Uint8Array(content)));
}

async function bytesAt(address) {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

// A pack is a line of JSON with each file's name and size, and then their contents.
function unpack(FS, root, pack) {
  let start = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
