/**
 * A key's name, with a letter in lower case. A Latin layout's letters count as typed, wherever they lie. A letter of
 * another script counts by its position, as does the row of digits, for which AZERTY needs Shift.
 */
export function keyName({ key, code }: { key: string; code: string }): string {
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  if (isOtherScript && /^Key[A-Z]$/.test(code)) return code.slice(-1).toLowerCase();
  if (/^Digit\d$/.test(code) && !/^[\da-z]$/i.test(key)) return code.slice(-1);
  return key.length === 1 ? key.toLowerCase() : key;
}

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
