// Fetches the large files side by side, and once only. Left alone, PyScript and Pyodide would
// fetch them one after another, and say nothing of their progress.

async function fetchChecked(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} was answered with status ${response.status}`);
  const wasm = "application/wasm";
  if (!url.endsWith(".wasm") || response.headers.get("Content-Type") === wasm) return response;
  // Browsers insist on the type, and not every host knows it.
  return new Response(response.body, { headers: { "Content-Type": wasm } });
}

async function readThrough(response, size, onBytes) {
  const reader = response.clone().body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (received !== size) throw new Error(`${response.url} has ${received} bytes, not ${size}`);
}

/** Start on `sizes`, which gives each file's bytes by its path. Progress runs from 0 to 1. */
export function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  function count(bytes) {
    received += bytes;
    onProgress(Math.min(1, received / total));
  }
  const responses = new Map();
  const reads = Object.entries(sizes).map(async ([path, size]) => {
    const url = new URL(path, location).href;
    responses.set(url, fetchChecked(url));
    await readThrough(await responses.get(url), size, count);
  });
  return { responses, complete: Promise.all(reads) };
}

/** Answer `fetch` for those files from `responses`, until the function returned is called. */
export function serveDownloads(responses) {
  const realFetch = window.fetch;
  window.fetch = (url, options) =>
    responses.get(String(url))?.then((response) => response.clone()) ?? realFetch(url, options);
  return () => {
    window.fetch = realFetch;
  };
}
