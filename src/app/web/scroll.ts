const INTERRUPTIONS = ["wheel", "touchstart", "keydown", "pointerdown"];

/** Scrolls there, and again as the page's data arrives, until it is reached, the reader moves, or `leaving` aborts. */
export function scrollBack(top: number, leaving: AbortSignal): void {
  if (leaving.aborted) return;
  const growth = new ResizeObserver(() => {
    window.scrollTo(0, top);
    if (window.scrollY > top - 1) growth.disconnect();
  });
  const stop = (): void => growth.disconnect();
  growth.observe(document.body);
  leaving.addEventListener("abort", stop);
  for (const type of INTERRUPTIONS) window.addEventListener(type, stop, { signal: leaving, passive: true });
}
