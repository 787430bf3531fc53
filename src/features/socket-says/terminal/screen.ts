import { emitKeypressEvents, type Key } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import chalk, { Chalk } from "chalk";
import stringWidth from "string-width";

const { stdin, stdout } = process;

export const paint = new Chalk({ level: process.env.NO_COLOR ? 0 : chalk.level });
export const accent = paint.hex("#ff8a3d").bold;

const CODES = {
  open: "\x1b[?1049h",
  close: "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l",
  wipe: "\x1b[H\x1b[2J",
  wipeScrollback: "\x1b[3J",
  /** No cursor and no wrapping, so that nothing ever scrolls. */
  frame: "\x1b[?25l\x1b[?7l\x1b[H",
  endOfLine: "\x1b[K",
  endOfFrame: "\x1b[?7h",
  cursor: "\x1b[?25h",
};

let isOpen = false;
let shown = "";

/** The game has the terminal's second screen, and gives the first back as it was, however it ends. */
export function openScreen(): void {
  isOpen = true;
  stdout.write(CODES.open);
  process.on("exit", closeScreen);
}

export function closeScreen(): void {
  if (isOpen) stdout.write(CODES.close);
  isOpen = false;
}

export function size(): { columns: number; rows: number } {
  return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
}

/** Text from the server, which must not steer the terminal. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, "");
}

export function centred(text: string, width = size().columns): string {
  const room = Math.max(0, width - stringWidth(text));
  return " ".repeat(Math.floor(room / 2)) + text + " ".repeat(Math.ceil(room / 2));
}

/** Centred, on as many lines as it takes. */
export function paragraph(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= size().columns - 2) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines.map((line) => centred(line));
}

export function apart(left: string, right: string, width = size().columns): string {
  return left + " ".repeat(Math.max(1, width - stringWidth(left + right))) + right;
}

/** Replaces the whole screen. */
export function draw(lines: string[]): void {
  const frame = lines
    .slice(0, size().rows)
    .map((line) => CODES.endOfLine + line.trimEnd())
    .join("\r\n");
  // After a full row the cursor stays on its last letter, so erasing to the end of the line would remove that letter.
  const rest = lines.length < size().rows ? "\r\n\x1b[J" : "";
  if (frame !== shown) stdout.write(CODES.frame + frame + rest + CODES.endOfFrame);
  shown = frame;
}

/** Starts a page that a prompt goes on from. */
export function page(lines: string[]): void {
  shown = "";
  stdout.write(`${CODES.wipe}${CODES.cursor}${lines.join("\n")}\n`);
}

/** Some terminals keep a scrollback for the second screen too. */
export function wipe(): void {
  shown = "";
  stdout.write(CODES.wipe + CODES.wipeScrollback);
}

/** Hands over every key, unechoed, until the function that it gives is called. Ctrl-C stays an interrupt. */
export function readKeys(onKey: (key: Key) => void): () => void {
  const hear = (_: unknown, key: Key): void =>
    key.ctrl && key.name === "c" ? void process.emit("SIGINT", "SIGINT") : onKey(key);
  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on("keypress", hear).resume();
  return () => void stdin.off("keypress", hear);
}

export function isEnter({ name }: Key): boolean {
  return name === "return" || name === "enter";
}

/** Shows a page until Enter, which gives true, or Escape. */
export function pause(lines: () => string[], signal?: AbortSignal): Promise<boolean> {
  const redraw = (): void => draw(lines());
  redraw();
  stdout.on("resize", redraw);
  return new Promise((resolve) => {
    const stop = readKeys((key) => (isEnter(key) || key.name === "escape") && end(isEnter(key)));
    const abort = (): void => end(false);
    function end(isAccepted: boolean): void {
      stop();
      stdout.off("resize", redraw);
      signal?.removeEventListener("abort", abort);
      resolve(isAccepted);
    }
    signal?.addEventListener("abort", abort);
  });
}
