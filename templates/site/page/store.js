// The user's files, in IndexedDB. Each has a stamp that changes with it, so that tabs can tell what others have done.

/** Sites on one host have a store each. Its name and its shape must stay, or a new version would lose fleets. */
export const STORE = `aidgen ${new URL("..", import.meta.url).pathname}`;

/** Another tab has stored something since this one last looked. */
export class Overtaken extends Error {}

let known = new Map(); // Each file's stamp, as this tab has it.
let opening = null;

/** Each file that differs from what was last given or stored here, as `[name, bytes]`, or `[name]` if it has gone. */
export async function changesInStore() {
  const transaction = await begin("readonly");
  const stamps = await stampsIn(transaction);
  const files = transaction.objectStore("files");
  const changed = await Promise.all(differences(stamps).map(async (name) => [name, await result(files.get(name))]));
  known = stamps;
  return changed;
}

/** Stores all of some `[name, bytes]` or none. It throws `Overtaken`, or the store's own error. */
export async function store(changes) {
  const transaction = await begin("readwrite");
  const stamps = await stampsIn(transaction);
  if (differences(stamps).length) throw new Overtaken();
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("it was interrupted"));
  });
  for (const [name, bytes] of changes) {
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join();
    for (const [table, value] of Object.entries({ files: bytes, stamps: stamp })) {
      if (bytes) transaction.objectStore(table).put(value, name);
      else transaction.objectStore(table).delete(name);
    }
    if (bytes) stamps.set(name, stamp);
    else stamps.delete(name);
  }
  await stored;
  known = stamps;
}

function differences(stamps) {
  return [...new Set([...known.keys(), ...stamps.keys()])].filter((name) => known.get(name) !== stamps.get(name));
}

async function stampsIn(transaction) {
  const table = transaction.objectStore("stamps");
  const [names, stamps] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
  return new Map(names.map((name, index) => [name, stamps[index]]));
}

async function begin(mode) {
  opening ??= open();
  try {
    return (await opening).transaction(["files", "stamps"], mode, { durability: "strict" });
  } catch (error) {
    opening = null; // The browser may have closed it, and may open it next time.
    throw error;
  }
}

async function open() {
  const request = indexedDB.open(STORE, 1);
  request.onupgradeneeded = () => {
    for (const table of ["files", "stamps"]) request.result.createObjectStore(table);
  };
  const database = await result(request);
  database.onclose = () => {
    opening = null;
  };
  return database;
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
