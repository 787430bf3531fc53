// What spectators see of a live contest, in which everyone plays at once. None of it is saved or counted.

/** A game's figures so far. Its `score` moves the player in the live standings. */
export type Progress = Record<string, number>;

/** Up to six whole numbers that mean something to the game alone. */
export type Position = number[];

/** Of those who have moved since the last such list. */
export type Positions = [userId: string, position: Position][];

export interface LivePlayer {
  userId: string;
  nickname: string;
}

export interface LiveRow extends LivePlayer {
  /** In the live standings, where progress moves a player too. */
  place: number;
  score: number;
  /** The format's columns, as they count so far. */
  result: Record<string, number>;
  progress?: Progress;
  state: "waiting" | "playing" | "finished";
}
