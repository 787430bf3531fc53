/** Keys belong to the table unless a dialog, a menu or a field has them. */
export function isTableKey({ target, altKey }: KeyboardEvent): boolean {
  return (
    !altKey && !(target instanceof Element && target.closest("[role=dialog], [role=menu], input, textarea"))
  );
}

/** Gives the keyboard to the place where the table's cursor is. */
export function focusTable(): void {
  document.querySelector<HTMLElement>("[data-cursor]")?.focus({ preventScroll: true });
}
