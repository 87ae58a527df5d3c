// The module that PyScript takes for Pyodide. It hands over the one that is already starting.
// Cause: polyscript's `interpreter/pyodide.js` calls `loadPyodide` only once PyScript has loaded,
// and has no setting for `stdLibURL`, which our trimmed library needs.
// Goes when: PyScript takes an interpreter that the page has started.
export { version } from "pyodide/package.json";
export const loadPyodide = () => window.startedPyodide;
