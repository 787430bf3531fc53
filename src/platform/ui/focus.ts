/** A `ref` for what takes the place of the control that was just used, so that the keyboard does not lose its place. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
