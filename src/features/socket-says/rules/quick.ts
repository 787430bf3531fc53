// The quick mode. A change to anything here needs a new `rulesVersion`, and with it a new board.

export const MODES = ["standard", "quick"] as const;
export type Mode = (typeof MODES)[number];

export type Twist = "backwards" | "turning" | "sound";

export const QUICK = {
  rulesVersion: 1,
  /** The only set whose tones are far enough apart to tell by ear. */
  set: "classic",
  firstLength: 3,
  /** They follow two plain rounds, and repeat. Every game has them in the same rounds, so scores compare. */
  twists: ["turning", "backwards", "sound", undefined],
  firstTwistRound: 3,
  stepMs: { first: 560, quickerEachRound: 30, quickest: 260 },
  /** A twist's round takes longer to show, so that its name can be read. */
  showMs: { base: 900, twist: 700 },
  answerMs: { base: 4000, perSymbol: 800, twist: 3000 },
} as const;

/** The symbols from the lowest tone to the highest. */
export const BY_PITCH = ["blue", "red", "yellow", "green"];

/** How many symbols the sequence has in that round. */
export function lengthOf(round: number, mode?: Mode): number {
  return mode === "quick" ? round + QUICK.firstLength - 1 : round;
}

export function twistOf(round: number, mode?: Mode): Twist | undefined {
  const { twists, firstTwistRound } = QUICK;
  return mode === "quick" && round >= firstTwistRound
    ? twists[(round - firstTwistRound) % twists.length]
    : undefined;
}

/** How far the wheel turns between the show and the answer, in degrees. */
export function turnOf(round: number, mode?: Mode): number {
  return twistOf(round, mode) === "turning"
    ? ([90, 180, -90][Math.floor(round / QUICK.twists.length) % 3] ?? 0)
    : 0;
}

/** The right answer to that round's sequence. */
export function rightAnswer(sequence: readonly string[], round: number, mode?: Mode): string[] {
  return twistOf(round, mode) === "backwards" ? sequence.toReversed() : [...sequence];
}

export function quickShowMs(round: number): number {
  const { stepMs, showMs } = QUICK;
  const step = Math.max(stepMs.quickest, stepMs.first - stepMs.quickerEachRound * (round - 1));
  return showMs.base + step * lengthOf(round, "quick") + (twistOf(round, "quick") ? showMs.twist : 0);
}

export function quickAnswerMs(round: number): number {
  const { base, perSymbol, twist } = QUICK.answerMs;
  return base + perSymbol * lengthOf(round, "quick") + (twistOf(round, "quick") ? twist : 0);
}
