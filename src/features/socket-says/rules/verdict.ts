import { msg, type Text } from "#kernel/messages.ts";
import type { Failure, Outcome } from "./game.ts";

interface Ending {
  outcome: Outcome;
  failure?: Failure;
  isLastStanding?: true;
  opponent?: { username: string; failure?: Failure };
}

/** How a game ended, in a sentence or two for its player. */
export function verdict({ outcome, failure, isLastStanding, opponent }: Ending): Text {
  if (isLastStanding) return msg("You are the last one standing.");
  const own =
    failure &&
    { wrong: msg("That was not it."), late: msg("Time ran out."), quit: msg("You gave up.") }[failure];
  if (!opponent) return own ?? msg("You reached the goal.");
  const name = opponent.username;
  if (outcome === "draw")
    return own
      ? msg("You and {name} fell in the same round.", { name })
      : msg("You and {name} both reached the goal.", { name });
  if (own) return [own, msg("{name} lasted longer.", { name })];
  return {
    wrong: msg("{name} got it wrong.", { name }),
    late: msg("{name} ran out of time.", { name }),
    quit: msg("{name} gave up.", { name }),
  }[opponent.failure ?? "wrong"];
}

/** The first place at which a wrong answer leaves the sequence. */
export function slipOf(expected: readonly string[], gave: readonly string[]): number {
  const slip = expected.findIndex((symbol, at) => symbol !== gave[at]);
  return slip === -1 ? expected.length : slip;
}
