// Starts Pyodide with our trimmed library, without waiting for PyScript to ask. This is a classic
// script because Chromium keeps those ready compiled with the offline copy, but not modules.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Given the chance, Pyodide runs callbacks on stacks of their own, which the game has no use for.
// Chromium's heap profiler, which some browsers run unasked, reads past their end and kills the tab.
delete WebAssembly.Suspending;

document.currentScript.interpreter = loadPyodide({
  createPyodideModule,
  indexURL: new URL(WASM_FOLDER, location).href,
  stdLibURL: new URL(LIBRARY_PATH, location).href,
  lockFileContents: { info, packages: {} },
  packageBaseUrl: location.origin, // No package is ever loaded; this rules out the default CDN.
  stderr: console.error,
});
