// Cause: Pyodide and PyScript fetch their large files themselves, each when it gets to them, and
// report no progress in bytes. They take a URL, and not a download that is under way.
// Goes when: both take a `Response`, or a `fetch` of our own.

/** Let each of `downloads` answer the next `fetch` of its URL, and then put `fetch` back. */
export function answerFetches(downloads) {
  const unclaimed = new Map(downloads);
  const realFetch = window.fetch;
  window.fetch = (resource, options) => {
    const download = unclaimed.get(String(resource));
    unclaimed.delete(String(resource));
    if (unclaimed.size === 0) window.fetch = realFetch;
    return download ?? realFetch(resource, options);
  };
}
