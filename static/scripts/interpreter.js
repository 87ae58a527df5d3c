// The module that PyScript takes for Pyodide. It hands over the one that is already starting.
export { version } from "pyodide/package.json";
export const loadPyodide = () => window.startedPyodide;
