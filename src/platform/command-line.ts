/** Something that the host can put right. The command prints the message as one line, with no stack. */
export class CommandError extends Error {}

export interface Progress {
  show(text: string): void;
  clear(): void;
}

/** One line on standard error that rewrites itself. Anything but a terminal gets nothing. */
export function showProgress(): Progress {
  function show(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  }
  return { show, clear: () => show("") };
}
