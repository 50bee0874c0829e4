// Runs scripts/builds/precompile.py on Pyodide, since only the same Python writes the same bytecode.
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/parts", process.argv[2]);
pyodide.FS.writeFile("precompile.py", await readFile("../scripts/builds/precompile.py"));
try {
  pyodide.pyimport("precompile").main();
} catch (error) {
  // Left to itself, Node would quote the one line that is all of Pyodide.
  console.error(error.message);
  process.exit(1);
}
