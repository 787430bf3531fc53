import { colourOf, SETS } from "../rules/symbols.ts";
import { paint } from "./screen.ts";

const LETTERS: Record<string, string[]> = {
  S: ["█▀▀", "▀▀█", "▀▀▀"],
  O: ["█▀█", "█ █", "▀▀▀"],
  C: ["█▀▀", "█  ", "▀▀▀"],
  K: ["█ █", "█▀▄", "▀ ▀"],
  E: ["█▀▀", "█▀ ", "▀▀▀"],
  T: ["▀█▀", " █ ", " ▀ "],
  A: ["█▀█", "█▀█", "▀ ▀"],
  Y: ["█ █", "▀█▀", " ▀ "],
};

/** The top of a menu: the game's name, a line about the player, and any news. */
export function banner(line: string, notice: string): string[] {
  const colour = (at: number): typeof paint =>
    paint.hex(colourOf("classic", SETS.classic[at % SETS.classic.length] ?? ""));
  const rows = [0, 1, 2].map((row) =>
    [..."SOCKET SAYS"].map((letter, at) => colour(at)(LETTERS[letter]?.[row] ?? " ")).join(" "),
  );
  return ["", ...[...rows, line, paint.yellow.bold(notice)].map((text) => `  ${text}`), ""];
}
