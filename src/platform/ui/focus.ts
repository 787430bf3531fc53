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

/** An empty box would tell a screen reader nothing, and a whole page too much. */
function nameable(element: HTMLElement): HTMLElement {
  if (element.matches("a, button, input, select, textarea")) return element;
  if (!element.textContent && element.parentElement?.closest("main")) return nameable(element.parentElement);
  return element.querySelector("h1") ?? element;
}

function focusHeir(heir: HTMLElement): HTMLElement {
  const target = nameable(heir);
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  return target;
}

/** When the element goes, what takes its place gets the focus. So it goes on, since a page may change in several steps. */
export function handOnFocus(element: Element): void {
  const findHeir = markPlace(element);
  const observer = new MutationObserver(() => {
    if (element === document.activeElement) return;
    observer.disconnect();
    const heir = !element.isConnected && isFocusLost() && findHeir();
    if (!(heir instanceof HTMLElement)) return;
    handOnFocus(focusHeir(heir));
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

interface Place {
  element: HTMLElement;
  /** The page, or the dialog or menu that lies over it. */
  layer: Element;
  findHeir(): Element | undefined;
  wasDisabled?: boolean;
}

/**
 * Keeps the keyboard's place on every page. The focus returns to a control that was disabled for a while, and to the
 * opener of a dialog that has gone. From a control that has gone, it passes to what stands in its place.
 */
export function keepFocus(): void {
  let places: Place[] = [];
  function note(element: EventTarget | null): void {
    if (!(element instanceof HTMLElement) || element === document.body) return;
    const layer = element.closest("[role=dialog], [role=menu]") ?? document.body;
    const below = layer === document.body ? [] : places.filter((place) => place.layer !== layer);
    places = element.matches(CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus")
      ? [...below, { element, layer, findHeir: markPlace(element) }]
      : [];
  }
  function restore(): void {
    const place = places.findLast(({ layer }) => layer.isConnected);
    if (!place || !isFocusLost()) return;
    const { element } = place;
    // Otherwise the focus has left by itself, as for the browser's own controls.
    const wasDropped = !element.isConnected || place.wasDisabled || place !== places.at(-1);
    const heir = element.isConnected ? element : place.findHeir();
    if (wasDropped && heir instanceof HTMLElement) focusHeir(heir);
  }
  note(document.activeElement);
  window.addEventListener("focusin", ({ target }) => note(target));
  window.addEventListener("pointerdown", () => places.splice(0));
  new MutationObserver(() => {
    const place = places.at(-1);
    if (!place) return;
    place.wasDisabled ||= place.element.matches(":disabled");
    // A page that places the focus itself goes first.
    if (isFocusLost()) setTimeout(restore);
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
}
