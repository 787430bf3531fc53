// What each viewer gets. No author is named before their pair's reveal, and only the host's view grows with the room.
import type { ViewContext } from "#kernel/match-game.ts";
import { isHidden } from "#kernel/match-writing.ts";
import { sum } from "#kernel/numbers.ts";
import { type Answer, areTwins } from "./pairs.ts";
import {
  ballotsOf,
  type Content,
  currentPair,
  isSweep,
  type Picked,
  promptsOf,
  promptText,
  type State,
  standingAwards,
  valuesOf,
  type Written,
} from "./state.ts";
import { TUNING } from "./tuning.ts";

export interface Side {
  /** null once the host has hidden it. */
  text: string | null;
  isOwn: boolean;
  /** From the reveal on. */
  result?: {
    /** null for the house. */
    author: string | null;
    votes: number;
    /** The first few, for the screen. */
    voters: string[];
    points: number;
    isSweep: boolean;
  };
}

export interface Ballot {
  ballot: number;
  prompt: string;
  answers: string[];
  picked?: 0 | 1;
}

export interface PunchlineView {
  round: number;
  rounds: number;
  /** While writing: the player's two prompts. */
  tasks?: { prompt: string; answer: string | null }[];
  /** For the screen: the answers, or the votes of the heats, that are in. */
  arrived?: number;
  /** In the heats. */
  ballots?: Ballot[];
  pair?: {
    number: number;
    count: number;
    isFinal: boolean;
    prompt: string;
    sides: Side[];
    areTwins?: boolean;
  };
  /** The side that the player voted for. */
  vote?: number;
  /** After the last pair. */
  summary?: {
    best: { prompt: string; text: string; author: string } | null;
    own: { text: string; points: number }[];
  };
  /** For the host, without authors: what the room sees, and has yet to see. */
  review?: { prompts: string[]; answers: { prompt: number; text: string; isHidden?: true }[] };
}

type Seen = ViewContext<State, Content>;

function pairView({ state, content, phase, player, isHost }: Seen): PunchlineView["pair"] {
  const [pair, cast] = [currentPair(state), state.voters.flat().length];
  function sideOf({ text, author }: Answer, side: number): Side {
    const isOwn = author === player;
    if (isHidden(state, text)) return { text: null, isOwn };
    if (phase !== "reveal") return { text, isOwn };
    const voters = state.voters[side] ?? [];
    const award = state.awards.find((each) => each.pair === state.at && each.author === author);
    const result = {
      author: author ?? null,
      votes: voters.length,
      voters: player === null && !isHost ? voters.slice(0, TUNING.namedVoters) : [],
      points: award?.points ?? 0,
      isSweep: isSweep(voters.length, cast),
    };
    return { text, isOwn, result };
  }
  return {
    number: state.at + 1,
    count: state.pairs.length,
    isFinal: state.heats.length > 0,
    prompt: promptText({ state, content }, pair[0].prompt),
    sides: phase === "prompt" ? [] : pair.map(sideOf),
    areTwins: phase === "reveal" ? areTwins(pair) : undefined,
  };
}

/** Of equals the later, since the finals end with the best. */
function bestOf(state: State): Answer | undefined {
  const shown = standingAwards(state).filter(({ pair, points }) => pair !== undefined && points > 0);
  return shown.sort((a, b) => a.points - b.points).at(-1);
}

function summaryOf(seen: Seen): PunchlineView["summary"] {
  const { state, player } = seen;
  const best = bestOf(state);
  const own = state.answers
    .filter(({ author }) => author === player)
    .map(({ prompt, text }) => {
      const awards = state.awards.filter((award) => award.author === player && award.prompt === prompt);
      return { text, points: isHidden(state, text) ? 0 : sum(awards.map(({ points }) => points)) };
    });
  return {
    best: best?.author
      ? { prompt: promptText(seen, best.prompt), text: best.text, author: best.author }
      : null,
    own,
  };
}

function toReview(seen: Seen): Answer[] | undefined {
  const { state, phase, player, mine } = seen;
  // A host who plays gets no ideas from the others' answers.
  if (phase === "write") return player && mine.length < 2 ? undefined : valuesOf<Written>(seen.acts, "write");
  if (phase === "check" || phase === "heats") return state.answers;
  // The house's answers are listed too, or the host could tell them from the players'.
  return phase === "scores" ? [bestOf(state) ?? []].flat() : state.pairs.slice(state.at).flat();
}

function reviewOf(seen: Seen): PunchlineView["review"] {
  const answers = toReview(seen)?.filter(({ text }) => text !== "");
  const used = [...new Set(answers?.map(({ prompt }) => prompt))];
  return (
    answers && {
      prompts: used.map((at) => promptText(seen, at)),
      answers: answers.map(({ prompt, text }) => ({
        prompt: used.indexOf(prompt),
        text,
        isHidden: isHidden(seen.state, text) || undefined,
      })),
    }
  );
}

function phaseView(seen: Seen): Partial<PunchlineView> {
  const { state, phase, player, isHost, mine } = seen;
  if (phase === "check") return { arrived: state.answers.length };
  if (phase === "scores") return { summary: summaryOf(seen) };
  if (phase !== "write" && phase !== "heats") {
    const side = state.voters.findIndex((voters) => player !== null && voters.includes(player));
    const [cast] = valuesOf<Pick<Picked, "side">>(mine, "vote");
    return { pair: pairView(seen), vote: cast?.side ?? (side < 0 ? undefined : side) };
  }
  if (player === null)
    return isHost ? {} : { arrived: seen.acts.filter(({ action }) => action !== "favourite").length };
  if (phase === "write") {
    const written = valuesOf<Written>(mine, "write");
    return {
      tasks: promptsOf(seen, player).map((at) => ({
        prompt: promptText(seen, at),
        answer: written.find(({ prompt }) => prompt === at)?.text ?? null,
      })),
    };
  }
  const picks = valuesOf<Picked>(mine, "pick");
  return {
    ballots: ballotsOf(state, player).map((ballot) => {
      const pair = state.heats[ballot] ?? [];
      return {
        ballot,
        prompt: promptText(seen, pair[0]?.prompt ?? 0),
        answers: pair.map(({ text }) => text),
        picked: picks.find((each) => each.ballot === ballot)?.side,
      };
    }),
  };
}

export function viewOf(seen: Seen): PunchlineView {
  const rounds = { round: seen.state.round + 1, rounds: seen.content.rounds.length };
  if (seen.isEnded) return rounds;
  return { ...rounds, ...phaseView(seen), review: seen.isHost ? reviewOf(seen) : undefined };
}
