/** A `ref` for what takes the place of the control that was just used, so that the keyboard does not lose its place. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function isFocusLost(): boolean {
  return document.activeElement === document.body;
}

/** Gives a way to find what stands in an element's place, once it has gone. */
function markPlace(element: Element): () => Element | undefined {
  const trail: { parent: Element; index: number }[] = [];
  for (let child = element; child.parentElement; child = child.parentElement)
    trail.push({ parent: child.parentElement, index: [...child.parentElement.children].indexOf(child) });
  return () => {
    const place = trail.find(({ parent }) => parent.isConnected);
    return place && (place.parent.children[place.index] ?? place.parent.lastElementChild ?? place.parent);
  };
}

/** When the element goes, what takes its place gets the focus. So it goes on, since a page may change in several steps. */
export function handOnFocus(element: Element): void {
  const findHeir = markPlace(element);
  const observer = new MutationObserver(() => {
    if (element === document.activeElement) return;
    observer.disconnect();
    const heir = !element.isConnected && isFocusLost() && findHeir();
    if (!(heir instanceof HTMLElement)) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
    handOnFocus(heir);
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
