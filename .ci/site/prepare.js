// What the build needs of the very Python that will run the game.
//   compile STAGE      byte-compiles its folders, and lists the modules that a first screen needs
//   snapshot STAGE     keeps Python's memory once the game is loaded, for later visits to start from

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { unpack } from "../../game/window/platform/web/page/downloads.js";
import { thinned } from "../../game/window/platform/web/page/snapshot.js";

// Or Node would print the line that it came from, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});
const [job, folder] = process.argv.slice(2);
const WARM_UP = readFileSync(new URL("warm_up.py", import.meta.url), "utf8");

if (job === "compile") {
  const python = await loadPyodide();
  python.mountNodeFS("/stage", folder);
  python.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("/stage/first")`);
  python.runPython(WARM_UP);
  writeFileSync(`${folder}/needed.txt`, python.runPython(`" ".join(sys.modules)`));
  python.runPython(`
    import compileall, py_compile
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for name, optimise in ("first", 2), ("stdlib", 2), ("later", 1):  # numpy reads its docstrings
        options = {"legacy": True, "optimize": optimise, "invalidation_mode": unchecked, "quiet": 1}
        assert compileall.compile_dir(f"/stage/{name}", stripdir=f"/stage/{name}", **options)
  `);
} else {
  const options = { stdLibURL: `${folder}/stdlib.zip`, _makeSnapshot: true };
  const python = await loadPyodide(options);
  for (const pack of ["first", "code"]) unpack(python, Uint8Array.from(readFileSync(`${folder}/${pack}.bin`)).buffer);
  python.runPython(WARM_UP);
  python.runPython("import gc, sys; sys.path_importer_cache.clear(); gc.collect(); gc.freeze()");
  writeFileSync(`${folder}/snapshot.bin`, Buffer.concat(thinned(/** @type {any} */ (python).makeMemorySnapshot())));
}
