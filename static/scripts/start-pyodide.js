// Starts Pyodide with our trimmed library, without waiting for PyScript to ask. This is a classic
// script because Chromium keeps those ready compiled with the offline copy, but not modules.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Given the chance, Pyodide runs callbacks on stacks of their own, which the game has no use for.
// Chromium's heap profiler, which some browsers run unasked, reads past their end and kills the tab.
delete WebAssembly.Suspending;

// If the WebAssembly is refused, Pyodide only logs that, and then waits for ever.
const refusal = new Promise((_, reject) => {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parts) => {
    try {
      return await instantiateStreaming(...parts);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});

const interpreter = loadPyodide({
  createPyodideModule,
  indexURL: new URL(WASM_FOLDER, location).href,
  stdLibURL: new URL(LIBRARY_PATH, location).href,
  lockFileContents: { info, packages: {} },
  packageBaseUrl: location.origin, // No package is ever loaded; this rules out the default CDN.
  stderr: console.error,
});
document.currentScript.interpreter = Promise.race([interpreter, refusal]);
