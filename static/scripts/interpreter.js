// The module that PyScript takes for Pyodide. It starts the real one as soon as it is imported,
// with our trimmed library, rather than waiting for PyScript to ask.
import { loadPyodide as load } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const interpreter = load({
  createPyodideModule,
  indexURL: new URL(WASM_FOLDER, location).href,
  stdLibURL: new URL(LIBRARY_PATH, location).href,
  lockFileContents: { info, packages: {} },
  packageBaseUrl: location.origin, // No package is ever loaded; this rules out the default CDN.
  stderr: console.error,
});

export { version } from "pyodide";
export const loadPyodide = () => interpreter;
