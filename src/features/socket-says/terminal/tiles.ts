import { chunk } from "es-toolkit";
import { range } from "#kernel/numbers.ts";
import { BY_PITCH } from "../rules/quick.ts";
import { ARROWS, colourOf, type SetName } from "../rules/symbols.ts";
import { accent, centred, paint, size } from "./screen.ts";

/** Width and height, the largest first. Nine by four holds "magenta" in a frame, and 31 of them fit 80 by 24. */
const SIZES = [
  [17, 9],
  [14, 7],
  [12, 5],
  [9, 4],
  [9, 3],
  [3, 1],
  [1, 1],
] as const;

/** Five rows of pixels each, drawn two rows to a line. */
const GLYPHS: Record<string, string> = {
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# .#. .#. .#.",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  up: "...#... ..###.. .#####. ...#... ...#...",
  down: "...#... ...#... .#####. ..###.. ...#...",
  left: "..#.... .##.... ####### .##.... ..#....",
  right: "....#.. ....##. ####### ....##. ....#..",
};

/** What tells colours apart where there is no colour. */
const TEXTURES: Record<string, string> = {
  red: "█",
  green: "░",
  blue: "≈",
  yellow: "·",
  cyan: "░",
  magenta: "█",
  orange: "o",
  purple: "≈",
  white: "·",
};

function glyphLines(symbol: string): string[] {
  const rows = GLYPHS[symbol]?.split(" ") ?? [];
  return rows.flatMap((top, at) =>
    at % 2
      ? []
      : [...top]
          .map((pixel, x) => " ▄▀█"[Number(pixel === "#") * 2 + Number(rows[at + 1]?.[x] === "#")])
          .join(""),
  );
}

export function ink(set: SetName, symbol: string): (text: string) => string {
  return paint.bgHex(colourOf(set, symbol)).hex("#000000");
}

export function letterOf(symbol: string): string {
  return ARROWS[symbol] ?? symbol.charAt(0).toUpperCase();
}

function tile(set: SetName, symbol: string, width: number, height: number): string[] {
  const colour = ink(set, symbol);
  if (height === 1) return [colour(centred(letterOf(symbol), width))];
  const glyph = height >= 7 ? glyphLines(symbol) : [];
  const name = symbol.toUpperCase();
  const words = [...glyph, ARROWS[symbol] && glyph.length === 0 ? `${ARROWS[symbol]} ${name}` : name];
  const isFramed = paint.level === 0;
  const inner = height - 2;
  const first = Math.floor((inner - words.length) / 2);
  const body = range(inner).map((row) => {
    const word = words[row - first];
    return word === undefined
      ? ((isFramed && TEXTURES[symbol]) || " ").repeat(width - 2)
      : centred(word, width - 2);
  });
  if (isFramed)
    return [`╭${"─".repeat(width - 2)}╮`, ...body.map((line) => `│${line}│`), `╰${"─".repeat(width - 2)}╯`];
  const edge = paint.hex(colourOf(set, symbol));
  return [
    edge("▄".repeat(width)),
    ...body.map((line) => colour(paint.bold(` ${line} `))),
    edge("▀".repeat(width)),
  ];
}

/** The symbols as tiles in reading order, as large as fits into that many rows. */
export function tiles(set: SetName, symbols: readonly string[], rows: number): string[] {
  const { columns } = size();
  const perRow = (width: number): number => Math.max(1, Math.floor((columns + 1) / (width + 1)));
  const [width, height] = SIZES.find(([w, h]) => Math.ceil(symbols.length / perRow(w)) * h <= rows) ?? [1, 1];
  const count = Math.min(symbols.length, perRow(width));
  const indent = " ".repeat(Math.max(0, Math.floor((columns + 1 - count * (width + 1)) / 2)));
  return range(Math.ceil(symbols.length / Math.max(1, count))).flatMap((row) => {
    const drawn = symbols
      .slice(row * count, (row + 1) * count)
      .map((symbol) => tile(set, symbol, width, height));
    return range(height).map((line) => indent + drawn.map((lines) => lines[line]).join(" "));
  });
}

/** The symbols as letters on one line: the last that fit. */
export function strip(
  set: SetName,
  symbols: readonly string[],
  columns: number,
  cell = symbols.length * 3 <= columns ? 3 : 1,
): string {
  return symbols
    .slice(-columns)
    .map((symbol) => ink(set, symbol)(centred(letterOf(symbol), cell)))
    .join("");
}

/** A terminal plays no tones, so it writes them as notes, on a line for each symbol. Those that do not fit go on below. */
export function notes(symbols: readonly string[]): string[] {
  const label = Math.max(...BY_PITCH.map(({ length }) => length)) + 1;
  const room = size().columns - label - 2;
  const gap = "─".repeat(symbols.length * 3 <= room ? 2 : 0);
  return chunk(symbols, room).flatMap((part) =>
    BY_PITCH.toReversed().map((pitch) =>
      centred(
        pitch.toUpperCase().padEnd(label) +
          part.map((symbol) => (symbol === pitch ? accent("●") : "─") + gap).join(""),
      ),
    ),
  );
}

/** A bar for each score, as high as the number of players whose best it is. Brackets mark that score's. */
export function bars(bests: readonly number[], score: number): string {
  const most = Math.max(1, ...bests);
  const drawn = [0, ...bests].map((count, rounds) => {
    const bar = "_▂▃▄▅▆▇█".charAt(Math.ceil((count / most) * 7));
    return rounds === Math.min(score, bests.length) ? accent(`[${bar}]`) : bar.repeat(2);
  });
  return `0 ${drawn.join("")} ${bests.length}+`;
}
