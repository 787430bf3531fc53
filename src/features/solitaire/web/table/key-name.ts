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
