import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { faceOf, type KnownCard, rankOf, SUITS } from "../../rules/cards.ts";
import { drawMove } from "../../rules/spider/moves.ts";
import { PILES, type State } from "../../rules/spider/state.ts";
import { spider } from "../../rules/spider/variant.ts";
import { type Move, revealed } from "../../rules/state.ts";
import { proven } from "../proof.ts";
import type { Solution } from "../solve.ts";
import { letterOf } from "./piles.ts";
import { type Step, searchSpider } from "./search.ts";

function spell(cards: readonly KnownCard[]): string {
  return cards.map((card) => letterOf(SUITS.indexOf(card.suit), rankOf(card) - 1, card.up)).join("");
}

function moveOf(state: State, step: Step): Move {
  if (step === "deal") return must(drawMove(state));
  const src = must(PILES[step.from]);
  return { cards: revealed(state[src].slice(-step.count)).map(faceOf), src, dst: must(PILES[step.to]) };
}

/** The state must have the faces of all cards. It is never said to be lost. */
export function solveSpider(state: State, isTimeUp: () => boolean): Solution {
  const stock = spell(
    revealed(state.draw)
      .map((card) => ({ ...card, up: true }))
      .reverse(),
  );
  const rows = range(stock.length / PILES.length).map((row) =>
    stock.slice(row * PILES.length, (row + 1) * PILES.length),
  );
  const steps = searchSpider(
    PILES.map((pile) => spell(revealed(state[pile]))),
    rows,
    isTimeUp,
  );
  return steps
    ? { winnable: true, moves: proven(spider, state, steps, moveOf) }
    : { winnable: null, moves: [] };
}
