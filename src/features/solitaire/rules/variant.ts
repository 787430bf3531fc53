import type { Result } from "#kernel/result.ts";
import type { Card, Face } from "./cards.ts";
import type { Deal } from "./deal.ts";
import type { ByPlace, DrawCount, Move, Place, State, SuitCount, Table } from "./state.ts";

export type MoveRefusal =
  | "solitaire/no-such-move"
  | "solitaire/nothing-to-draw"
  | "solitaire/draw-pile-not-empty"
  | "solitaire/cards-not-there"
  | "solitaire/one-card-only"
  | "solitaire/needs-king"
  | "solitaire/needs-ace"
  | "solitaire/wrong-for-pile"
  | "solitaire/wrong-for-stack"
  | "solitaire/stays-on-stack"
  | "solitaire/cell-taken"
  | "solitaire/not-a-run"
  | "solitaire/run-too-long"
  | "solitaire/not-one-suit"
  | "solitaire/wrong-rank"
  | "solitaire/runs-leave-alone"
  | "solitaire/empty-pile";

/** What a player chooses before the deal. A variant reads its own; a game, as the API shows it, has them all. */
export interface Options {
  drawCount?: DrawCount | null;
  suits?: SuitCount | null;
}

export interface Layout {
  piles: readonly Place[];
  cells: readonly Place[];
  stacks: readonly Place[];
  /** Those, and the draw pile and the discard where there are any. */
  places: readonly Place[];
  /** How many cards each pile is dealt. The rest are the stock. */
  pileSizes: readonly number[];
  cardCount: number;
}

/**
 * The rules of one kind of Solitaire. A state goes only to the variant that made it. What takes a `Table` looks at
 * face-up cards alone, so it gives the same answer in the browser as on the server.
 */
export interface Variant<Own extends State = State> {
  title: string;
  layout: Layout;
  /** The ways of playing it, each with a record and a board of its own, and their titles. */
  modes: Partial<Record<Mode, string>>;
  modeOf(options: Options): Mode;
  /** The options of its daily deal. */
  daily: Options;

  deck(options: Options): readonly Face[];
  layOut(deal: Deal, options: Options): Own;
  /** A state from a table as the API shows it. Without `points`, it has those of a fresh deal. */
  stateOf(table: Table, facts: Options & { points?: number }): Own;
  /** Each of its places, with its cards as `show` gives them: `concealed` or `revealed`. */
  show<Shown>(table: Table, show: (cards: readonly Card[]) => Shown): ByPlace<Shown>;
  encode(state: Own): string;
  decode(text: string): Own;

  /** The state after the move, or the reason why it is not allowed. */
  validateMove(state: Own, move: Move): Result<Own, MoveRefusal>;
  /** Carries a move out without judging it. */
  applyMove(state: Own, move: Move): Own;
  validMoves(table: Table): Move[];
  /** How many cards from the top of this place can be picked up together. */
  liftable(table: Table, place: Place): number;
  /** How many cards can move to this place at once, where there is a limit. */
  runLimit?(table: Table, dst: Place): number;
  /** What a click on the draw pile asks for, if anything. It may be refused. */
  drawMove(table: Table): Move | undefined;
  /** For one tap: the best place for the top `count` cards of `src`, if any is worth going to. */
  bestMove(table: Table, src: Place, count: number): Move | undefined;
  /** The next card that can go to its stack and will never be missed. */
  safeMove(state: Own): Move | undefined;
  /** A move that looks good, for when no win is known. */
  guess?(table: Table): Move | undefined;

  isWon(table: Table): boolean;
  /** It errs one way only: a game that is called stuck cannot be won. */
  isStuck(state: Own): boolean;
  /** The moves that play the game out, once that takes no more thought. It runs after every move. */
  finishingMoves(state: Own): Move[] | undefined;
  /** Whether finding those moves is still work, which in a contest is the player's own. */
  isFinishHelp(table: Table): boolean;
}

export const MODES = ["draw1", "draw3", "freecell", "spider1", "spider2", "spider4"] as const;
export type Mode = (typeof MODES)[number];
