// Lets a page hear of Back and Forward before the router does. Chromium calls a window's listeners in the order in
// which they were added, whether they capture or not.
const guards = new Set<(event: PopStateEvent) => void>();

/** Call it before the router starts. */
export function watchHistory(): void {
  window.addEventListener("popstate", (event) => {
    for (const guard of guards) guard(event);
  });
}

export function guardHistory(guard: (event: PopStateEvent) => void, signal: AbortSignal): void {
  guards.add(guard);
  signal.addEventListener("abort", () => guards.delete(guard));
}
