import type { About, GameOver, Payload } from "../../contract.ts";
import type { Phase } from "../../phase.ts";

export type Choice = Pick<About, "set" | "goal" | "mode">;

/** Without `best` for an attempt, which is on no board. */
export type Ending = Omit<GameOver, "best"> & { best?: number };

/** What the referee has said so far. */
export interface Table {
  line: "connecting" | "open" | "lost";
  phase?: Phase;
  opponent?: Payload<"opponent">;
  /** Of the game just ended. */
  result?: Ending;
  /** The id of an attempt that has yet to begin. */
  waiting?: string;
  /** Why the last request came to nothing. */
  notice?: string;
}

export type Tell = (change: (table: Table) => Partial<Table>) => void;

/** Runs the game that the toy shows: the server, or the page itself for practice. */
export interface Referee {
  start(choice: Choice): void;
  /** For the round in hand. It may come before the show is over, and is then held until answers are taken. */
  answer(gameId: string, round: number, symbols: string[]): void;
  quit(gameId: string): void;
  startDaily?(): void;
  duels?: { create(choice: Choice): void; join(code: string): void };
  close(): void;
}
