/**
 * Gives the focus to a new page's heading once it is drawn, which is how a screen reader learns of the page. A page that
 * has placed the focus itself keeps it, and so does a field. Returns how to stop waiting.
 */
export function focusHeading(main: HTMLElement): () => void {
  const before = document.activeElement;
  const observer = new MutationObserver(look);
  function look(): void {
    const heading = main.querySelector("h1");
    if (!heading) return;
    observer.disconnect();
    const active = document.activeElement ?? main;
    const isFollowedLink = active === before && active.matches("a");
    if (!isFollowedLink && !active.contains(heading) && !active.closest("header:not(main *)")) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
  // The link that was followed has gone with its page.
  if (before === document.body) main.focus({ preventScroll: true });
  observer.observe(main, { childList: true, subtree: true });
  look();
  return () => observer.disconnect();
}
