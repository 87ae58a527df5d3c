// Measures WebKit's fault with page zoom, so that the styles can cancel it: see page-zoom.css.
const PROBE_PX = 1000;

export function followPageZoom() {
  const { style } = document.documentElement;
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return; // The page is not on show yet.
    const unzoom = (PROBE_PX / contentRect.width).toFixed(4);
    if (Number(unzoom) !== Number(style.getPropertyValue("--unzoom") || 1)) {
      requestAnimationFrame(() => style.setProperty("--unzoom", unzoom));
    }
  }).observe(document.querySelector(".zoom-probe"));
}
