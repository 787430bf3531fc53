/** Copies what the field holds, and gives whether it could. */
export async function copyText(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  if (!field) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP, as on a school's network, has only the older way.
    const { activeElement } = document;
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, field.value.length);
    const isCopied = document.execCommand("copy");
    if (isCopied && activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
    return isCopied;
  }
}
