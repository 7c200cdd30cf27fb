// node bytecode.mjs FOLDER...: turn every .py there into a .pyc, with the very Python that will run it.
// A phone would otherwise spend most of each start compiling.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const [number, folder] of process.argv.slice(2).entries()) {
  pyodide.mountNodeFS(`/mounted/${number}`, folder);
}
pyodide.runPython(`
import py_compile
from pathlib import Path

for folder in Path("/mounted").iterdir():
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        optimize = 0 if name.startswith("rickety_kate/") else 2  # the libraries lose their docstrings
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(source, f"{source}c", name, True, optimize, unchecked)
        source.unlink()
`);
