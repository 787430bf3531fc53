import type { Client } from "../client.ts";
import type { Account } from "../format.ts";
import type { Release } from "../release.ts";

/**
 * Only `tess` and `theo` rate twin cars, so that nobody else's replies show one. In the end `leaver` is deleted and
 * `cheat` is suspended. `pupil` came by a slip.
 */
export type Name =
  "admin" | "moderator" | "ada" | "bob" | "guest" | "leaver" | "tess" | "theo" | "cheat" | "pupil";

export interface Player extends Client {
  name: Name;
  account: Account;
}

export type Cast = Record<Name, Player>;

export interface Question {
  as?: Name;
  path: string;
}

/** What each game's scene plays on. */
export interface Stage extends Cast {
  release: Release;
  url: string;
  /** Names GETs whose replies are recorded once all play is over. */
  watch(player: Player | undefined, ...paths: string[]): void;
  /** The same, for replies that show a twin car. */
  watchTwins(player: Player | undefined, ...paths: string[]): void;
}
