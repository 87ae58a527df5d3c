// Instruments for the benchmarks. They are put into the page before it loads.
const probes = { taps: [], longTasks: [], memories: [], proxies: [] };
window.probes = probes;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const find = (name) => document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`);

// Listeners on the window run first when capturing and last when bubbling, so these enclose the
// game's handlers. A tap's `work` is its press and release, and the layout after them. Its `frame`
// adds the drawing, but not the wait for the screen's next beat.
let began = 0;
let spent = 0;
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, () => (began = performance.now()), { capture: true });
  addEventListener(type, () => {
    document.body.getBoundingClientRect();
    spent = (type === "pointerup" ? spent : 0) + performance.now() - began;
    if (type === "pointerup") timeDrawing(spent);
  });
}

function timeDrawing(work) {
  requestAnimationFrame(() => {
    const start = performance.now();
    const drawn = () => probes.taps.push({ work, frame: work + performance.now() - start });
    scheduler.postTask(drawn, { priority: "user-blocking" });
  });
}

new PerformanceObserver((list) => {
  probes.longTasks.push(...list.getEntries().map((entry) => entry.duration));
}).observe({ type: "longtask" });

for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await original(source, imports);
    const candidates = [(made.instance ?? made).exports.memory, imports?.env?.memory];
    probes.memories.push(...candidates.filter(Boolean));
    return made;
  };
}

// Each Python object that JavaScript holds is a Proxy.
window.Proxy = new Proxy(Proxy, {
  construct(Original, parts) {
    const proxy = new Original(...parts);
    probes.proxies.push(new WeakRef(proxy));
    return proxy;
  },
});

probes.liveProxies = () => probes.proxies.filter((reference) => reference.deref()).length;
probes.heapBytes = () => Math.max(...probes.memories.map((memory) => memory.buffer.byteLength));

probes.timeUntil = async (act, selector) => {
  const start = performance.now();
  act();
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  const laidOut = performance.now() - start;
  await nextFrame();
  return { laidOut, drawn: performance.now() - start };
};

probes.timeClick = (button, selector) =>
  probes.timeUntil(() => document.querySelector(button).click(), selector);

probes.follow = (link) => {
  history.replaceState(null, "", link);
  dispatchEvent(new Event("hashchange"));
  document.querySelector("dialog[open] [data-intent=confirm]")?.click();
};

// Follows a link and returns its deal's number. An observer takes no time from the search.
probes.awaitPar = (link) => {
  const table = document.querySelector("[data-table]");
  const start = performance.now();
  probes.follow(link);
  probes.par = new Promise((resolve) => {
    const check = () => {
      if (!table.dataset.par) return;
      observer.disconnect();
      resolve({ ms: performance.now() - start, par: Number(table.dataset.par) });
    };
    const observer = new MutationObserver(check);
    observer.observe(table, { attributeFilter: ["data-par"] });
    check();
  });
  return table.dataset.deal;
};

probes.parWithin = (ms) =>
  Promise.race([probes.par, new Promise((resolve) => setTimeout(resolve, ms))]);

probes.recordFrames = () => {
  probes.frames = [];
  const frames = probes.frames;
  const record = (time) => {
    frames.push(time);
    if (probes.frames === frames) requestAnimationFrame(record);
  };
  requestAnimationFrame(record);
};

probes.takeFrames = () => {
  const { frames } = probes;
  probes.frames = null;
  return frames;
};

// Far quicker than real input, for the hundreds of games that a leak needs to show itself.
probes.rush = async (link, targets) => {
  probes.follow(link);
  for (const [index, name] of targets.entries()) {
    const target = find(name);
    for (const type of ["pointerdown", "pointerup"]) {
      const at = { clientX: index * 50, bubbles: true, isPrimary: true };
      target.dispatchEvent(new PointerEvent(type, at));
    }
    if (index % 8 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  const { status } = document.querySelector("[data-table]").dataset;
  for (const screen of ["menu", "statistics"]) {
    document.querySelector(`[data-value=${screen}]`).click();
  }
  document.querySelector("[data-intent=close]").click();
  await nextFrame();
  return status;
};
