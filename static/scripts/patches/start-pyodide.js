// Starts Pyodide with our trimmed library, without waiting for PyScript to ask. This is a classic
// script because Chromium keeps those ready compiled with the offline copy, but not modules.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// Cause: if it finds `WebAssembly.Suspending`, Pyodide runs callbacks on stacks of their own, which
// the game has no use for. Chromium's heap profiler, which some browsers run unasked, reads past
// their end and kills the tab.
// Goes when: `loadPyodide` can switch that off, or no supported Chromium has the fault.
delete WebAssembly.Suspending;

// Cause: if the WebAssembly is refused, Pyodide's `getInstantiateWasmFunc` only logs that, and
// `loadPyodide` waits for ever.
// Goes when: `loadPyodide` rejects.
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
