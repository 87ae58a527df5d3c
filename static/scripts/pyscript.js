// Loads PyScript, and steers it round what would stop it or slow it.

/** An IndexedDB request that succeeds with `result`. */
function succeeding(result) {
  const request = { result };
  setTimeout(() => request.onsuccess?.({ target: request }));
  return request;
}

// Before it loads Python, PyScript waits on IndexedDB for a cache of packages, which we do not use.
// With site storage blocked it would wait for ever, so it gets a database that is always empty.
function standInForIndexedDB() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeeding(database) } });
}

// PyScript prepares its hooks for workers with `Function()`, which the security policy forbids.
// There are no workers here.
function dropWorkerHooks(hooks) {
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
}

export async function importPyScript() {
  standInForIndexedDB();
  const load = (path) => import(new URL(path, location).href);
  // The others would set PyScript going before its hooks could be reached.
  const [core, ...others] = PYSCRIPT_PATHS;
  dropWorkerHooks((await load(core)).hooks);
  await Promise.all(others.map(load));
}
