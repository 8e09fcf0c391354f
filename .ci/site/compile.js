// Byte-compiles a folder, with the very Python that will run it. Compiling at launch takes seconds.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/stage", process.argv[2]);
python.runPython(`
import compileall, py_compile
for name, optimise in ("first", 2), ("stdlib", 2), ("later", 1):  # numpy reads its own docstrings
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    options = {"legacy": True, "optimize": optimise, "invalidation_mode": unchecked, "quiet": 1}
    assert compileall.compile_dir(f"/stage/{name}", stripdir=f"/stage/{name}", **options)
`);
