import type { Failure, Outcome } from "./game.ts";

interface Ending {
  outcome: Outcome;
  failure?: Failure;
  isLastStanding?: true;
  opponent?: { username: string; failure?: Failure };
}

/** How a game ended, in a sentence or two for its player. */
export function verdict({ outcome, failure, isLastStanding, opponent }: Ending): string {
  if (isLastStanding) return "You are the last one standing.";
  const own = failure && { wrong: "That was not it.", late: "Time ran out.", quit: "You gave up." }[failure];
  if (!opponent) return own ?? "You reached the goal.";
  const name = opponent.username;
  if (outcome === "draw")
    return own ? `You and ${name} fell in the same round.` : `You and ${name} both reached the goal.`;
  return own
    ? `${own} ${name} lasted longer.`
    : `${name} ${{ wrong: "got it wrong", late: "ran out of time", quit: "gave up" }[opponent.failure ?? "wrong"]}.`;
}

/** The first place at which a wrong answer leaves the sequence. */
export function slipOf(expected: readonly string[], gave: readonly string[]): number {
  const slip = expected.findIndex((symbol, at) => symbol !== gave[at]);
  return slip === -1 ? expected.length : slip;
}

export const OPPONENT_IS = {
  joined: "is ready",
  thinking: "is thinking",
  answered: "has answered",
  left: "has left",
};
