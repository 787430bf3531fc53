// Where each variant's places stand, and how its cards are shown.
import type { Face } from "../../rules/cards.ts";
import { CELLS } from "../../rules/freecell/state.ts";
import { STACKS } from "../../rules/klondike/state.ts";
import { alternates } from "../../rules/moves.ts";
import { isNextDown } from "../../rules/spider/moves.ts";
import { STACKS as RUNS } from "../../rules/spider/state.ts";
import type { Place } from "../../rules/state.ts";
import type { VariantId } from "../../rules/variants.ts";

/** One entry over each pile. */
export type Row = readonly (Place | undefined)[];

/** Places beside the piles, for a phone on its side. It is four rows high. */
export interface Wing {
  columns: number;
  spots: (readonly [place: Place, column: number, row: number])[];
}

export interface Arrangement {
  top: Row;
  leftHandedTop: Row;
  /** On an upright phone the row stands below the piles, with what is used most at the thumb's end. */
  phoneRows: [rightHanded: Row, leftHanded: Row];
  wings: [left: Wing, right: Wing];
  /** An upright table is at least this many cards high. */
  cardsHigh: number;
  /** The letter on an empty pile, and on an empty stack. */
  marks: { pile: string; stack: string };
  /** The draw pile deals a card to every pile, and whole runs leave for the stacks by themselves. */
  playsInRuns: boolean;
  fits(card: Face, under: Face): boolean;
}

const NO_WING: Wing = { columns: 0, spots: [] };

function column(places: readonly Place[]): Wing {
  return { columns: 1, spots: places.map((place, row) => [place, 0, row]) };
}

export const PUZZLE_ARRANGEMENT: Arrangement = {
  top: ["cell1", ...STACKS],
  leftHandedTop: [...STACKS, "cell1"],
  phoneRows: [
    [...STACKS, "cell1"],
    ["cell1", ...STACKS],
  ],
  wings: [column(["cell1"]), column(STACKS)],
  cardsHigh: 3.9,
  marks: { pile: "", stack: "A" },
  playsInRuns: false,
  fits: alternates,
};

export const ARRANGEMENTS: Record<VariantId, Arrangement> = {
  klondike: {
    top: ["draw", "discard", undefined, ...STACKS],
    // The discard fans to the right in either hand, since that is what shows each card's index.
    leftHandedTop: [...STACKS, "discard", undefined, "draw"],
    phoneRows: [
      [...STACKS, "discard", undefined, "draw"],
      ["draw", "discard", undefined, ...STACKS],
    ],
    wings: [
      {
        columns: 2,
        spots: [
          ["draw", 0, 0],
          ["discard", 0, 1],
          ...STACKS.map((stack, at) => [stack, at % 2, 2 + Math.floor(at / 2)] as const),
        ],
      },
      NO_WING,
    ],
    cardsHigh: 4.3,
    marks: { pile: "K", stack: "A" },
    playsInRuns: false,
    fits: alternates,
  },
  freecell: {
    top: [...CELLS, ...STACKS],
    leftHandedTop: [...STACKS, ...CELLS],
    phoneRows: [
      [...STACKS, ...CELLS],
      [...CELLS, ...STACKS],
    ],
    wings: [column(CELLS), column(STACKS)],
    cardsHigh: 4.7,
    marks: { pile: "", stack: "A" },
    playsInRuns: false,
    fits: alternates,
  },
  spider: {
    top: [...RUNS, undefined, "draw"],
    leftHandedTop: ["draw", undefined, ...RUNS],
    phoneRows: [
      [...RUNS, undefined, "draw"],
      ["draw", undefined, ...RUNS],
    ],
    wings: [
      NO_WING,
      { columns: 1, spots: [...RUNS.map((run, at) => [run, 0, at * 0.22] as const), ["draw", 0, 3]] },
    ],
    cardsHigh: 5.2,
    marks: { pile: "", stack: "" },
    playsInRuns: true,
    fits: isNextDown,
  },
};
