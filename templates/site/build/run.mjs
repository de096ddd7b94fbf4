// Runs a Python script on Pyodide: node run.mjs PYODIDE_FOLDER SCRIPT [NAME=FOLDER]...
// The script sees each folder as /NAME.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, script, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// With these, the same source always compiles to the same bytes, and to fewer.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const folder of folders) {
  const [name, path] = folder.split(/=(.*)/s);
  pyodide.mountNodeFS(`/${name}`, path);
}
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
