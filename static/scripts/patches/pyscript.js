// Loads PyScript, and steers it round what would stop it or slow it.

/** An IndexedDB request that succeeds with `result`. */
function succeeding(result) {
  const request = { result };
  setTimeout(() => request.onsuccess?.({ target: request }));
  return request;
}

// Cause: before it loads Python, polyscript's `interpreter/pyodide.js` awaits a cache of packages
// in IndexedDB, even with no packages. With site storage blocked, Python would never start.
// Goes when: it opens that cache only for a page that has packages.
function standInForIndexedDB() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeeding(database) } });
}

// Cause: PyScript's `config.js` reads a list of plugins for MicroPython too, and with no such list
// it downloads them all. So MicroPython is given the game's configuration.
// Goes when: plugins load only for the types of script that a page has.
function switchOffMicroPythonPlugins() {
  const script = document.querySelector("script[type=py]");
  const config = document.createElement("mpy-config");
  config.setAttribute("src", script.getAttribute("config"));
  script.before(config);
}

// Cause: PyScript's `hooks.js` prepares the hooks for workers with `Function()`, even on a page
// with no worker, and the security policy forbids that.
// Goes when: it prepares them only as a worker starts.
function dropWorkerHooks({ hooks }) {
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
}

// Cause: PyScript's `stdlib.js` puts code before each script that writes the sources of the
// `pyscript` package to the working folder. They would hide the bytecode in our library, and be
// compiled at every start.
// Goes when: PyScript can be told that its package is installed.
function skipWritingSources({ hooks, stdlib }) {
  hooks.main.onReady.add(({ interpreter }) => {
    const { runPython } = interpreter;
    interpreter.runPython = (code, options) => runPython(code.replace(stdlib, ""), options);
  });
}

export async function importPyScript() {
  standInForIndexedDB();
  switchOffMicroPythonPlugins();
  const load = (path) => import(new URL(path, location).href);
  // The others would set PyScript going before its hooks could be reached.
  const [corePath, ...others] = PYSCRIPT_PATHS;
  const core = await load(corePath);
  dropWorkerHooks(core);
  skipWritingSources(core);
  await Promise.all(others.map(load));
}
