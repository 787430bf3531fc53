// Everyone finishes two prompts. The answers meet in pairs, the room votes, and then the authors are shown.

import type { ActionContext, MatchGame, Move, Phase } from "#kernel/match-game.ts";
import { actsOfSeated, checkSeconds, hidingActions, isHidden, readWritten } from "#kernel/match-writing.ts";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { pick, type Random, shuffled } from "#kernel/random.ts";
import {
  againstHouse,
  areTwins,
  finalsOf,
  houseAnswerFor,
  isAuthor,
  type Judged,
  needsHeats,
  pairUp,
} from "./pairs.ts";
import {
  type Award,
  ballotsOf,
  type Content,
  currentPair,
  isSweep,
  type Picked,
  pointsFor,
  promptsOf,
  type State,
  standingAwards,
  totalsOf,
  valuesOf,
  type Written,
} from "./state.ts";
import { TUNING } from "./tuning.ts";
import { type PunchlineView, viewOf } from "./view.ts";

type GamePhase = Phase<State, Content>;
type Outcome = ReturnType<GamePhase["end"]>;

const { seconds: SECONDS, points: POINTS } = TUNING;
const hostActions = hidingActions<State>();

function newRound(
  carried: Pick<State, "round" | "banked" | "hidden">,
  players: string[],
  random: Random,
): State {
  const seats = shuffled(players, random);
  return { ...carried, seats, answers: [], heats: [], pairs: [], at: 0, voters: [[], []], awards: [] };
}

/** Goes on to a phase in which a score could give an author away. */
function holding(next: string, state: State, step: number): Outcome {
  return { state: { ...state, heldAt: step + 1 }, next };
}

function toScores(state: State): Outcome {
  return { state: { ...state, heldAt: undefined }, next: "scores" };
}

/** The first pair from `from` on that still has a player's answer. */
function toPair(state: State, from: number, step: number): Outcome {
  const coming = state.pairs
    .slice(from)
    .filter((pair) => pair.some(({ author, text }) => author && !isHidden(state, text)));
  const pairs = [...state.pairs.slice(0, from), ...coming];
  return coming.length > 0
    ? holding("prompt", { ...state, pairs, at: from, voters: [[], []] }, step)
    : toScores(state);
}

function toReveal(state: State, voters: State["voters"], step: number): Outcome {
  const cast = voters.flat().length;
  const awards = currentPair(state).flatMap((answer, side): Award[] => {
    const votes = must(voters[side]).length;
    const points = pointsFor(state, POINTS.screen, votes, cast, isSweep(votes, cast) ? POINTS.sweep : 0);
    return answer.author ? [{ ...answer, points, pair: state.at }] : [];
  });
  return holding("reveal", { ...state, voters, awards: [...state.awards, ...awards] }, step);
}

function readSide(value: unknown, { refuse }: Pick<ActionContext<State, Content>, "refuse">): 0 | 1 {
  return value === 0 || value === 1 ? value : refuse(msg("Pick one of the two."));
}

const write: GamePhase = {
  seconds: SECONDS.write,
  hostActions,
  actions: {
    write: {
      times: 2,
      take(context): Written {
        const { task, text } = Object(context.value);
        const prompt = promptsOf(context, context.player)[readSide(task, context)];
        if (valuesOf<Written>(context.mine, "write").some((each) => each.prompt === prompt))
          context.refuse(msg("You have finished that one already."));
        return { prompt, text: readWritten(text, TUNING.answerLength, context) };
      },
      isDone: ({ mine }) => mine.length === 2,
    },
  },
  end({ state, acts, step }) {
    const answers = valuesOf<Written>(acts, "write").map(({ player, ...written }) => ({
      ...written,
      author: player,
    }));
    return answers.length > 0 ? holding("check", { ...state, answers }, step) : toScores(state);
  },
};

/** Even the last answer to arrive is with the host before it is with anyone else. */
const check: GamePhase = {
  seconds: ({ state, content }) => checkSeconds(content, state.answers, SECONDS.longestCheck),
  hostActions,
  end({ state, content, step, random, players }) {
    const seated = new Set(players);
    // Whoever the host has sent away takes their answers along.
    const answers = state.answers.filter(({ author = "" }) => seated.has(author));
    const pairs = pairUp(
      answers.filter(({ text }) => !isHidden(state, text)),
      content,
      random,
    );
    if (!needsHeats(pairs)) return toPair({ ...state, answers, pairs }, 0, step);
    return holding("heats", { ...state, answers, heats: pairs, seats: shuffled(players, random) }, step);
  },
};

const heats: GamePhase = {
  seconds: SECONDS.heats,
  hostActions,
  waitsFor: ({ state, players }) => players.filter((player) => ballotsOf(state, player).length > 0),
  actions: {
    pick: {
      times: TUNING.ballots,
      take(context): Picked {
        const { ballot, side } = Object(context.value);
        if (!ballotsOf(context.state, context.player).includes(ballot))
          context.refuse(msg("That pair is not yours to judge."));
        if (valuesOf<Picked>(context.mine, "pick").some((each) => each.ballot === ballot))
          context.refuse(msg("You have voted on that pair already."));
        return { ballot, side: readSide(side, context) };
      },
    },
    favourite({ value, mine, refuse }): Picked {
      const picked = valuesOf<Picked>(mine, "pick").find(({ ballot }) => ballot === value);
      return picked
        ? { ballot: picked.ballot, side: picked.side }
        : refuse(msg("Choose an answer that you voted for."));
    },
  },
  end({ state, content, acts: all, step, random, players }) {
    const acts = actsOfSeated(all, players);
    const judged = state.heats.map((pair) =>
      pair.map((answer): Judged => ({ ...answer, votes: 0, cast: 0, favourites: 0 })),
    );
    for (const { ballot, side } of valuesOf<Picked>(acts, "pick")) {
      for (const answer of must(judged[ballot])) answer.cast++;
      must(judged[ballot]?.[side]).votes++;
    }
    for (const { ballot, side } of valuesOf<Picked>(acts, "favourite"))
      must(judged[ballot]?.[side]).favourites++;
    const written = judged.flat().filter(({ author }) => author);
    const awards = written.map(({ votes, cast, favourites, ...answer }) => ({
      ...answer,
      points: pointsFor(state, POINTS.heat, votes, cast, favourites * POINTS.favourite),
    }));
    const pairs = finalsOf(
      written.filter(({ text, author = "" }) => !isHidden(state, text) && players.includes(author)),
      content,
      random,
    );
    return toPair({ ...state, awards, pairs }, 0, step);
  },
};

/** The prompt alone. The house stands in for an answer that has been hidden by its end, or whose author has gone. */
const prompt: GamePhase = {
  seconds: SECONDS.prompt,
  hostActions,
  end({ state: before, content, step, random, players }) {
    const [first, second] = currentPair(before).filter(
      ({ text, author }) => !isHidden(before, text) && (!author || players.includes(author)),
    );
    if (!first || !(first.author || second?.author))
      return toPair({ ...before, pairs: before.pairs.toSpliced(before.at, 1) }, before.at, step);
    const pair = second ? currentPair(before) : againstHouse(first, before.pairs.flat(), content, random);
    const state = { ...before, pairs: before.pairs.with(before.at, pair) };
    const isContest = !areTwins(pair) && players.some((player) => !isAuthor(pair, player));
    return isContest ? holding("vote", state, step) : toReveal(state, [[], []], step);
  },
};

const vote: GamePhase = {
  seconds: SECONDS.vote,
  hostActions,
  waitsFor: ({ state, players }) => players.filter((player) => !isAuthor(currentPair(state), player)),
  actions: {
    vote(context) {
      if (isAuthor(currentPair(context.state), context.player))
        context.refuse(msg("One of these is yours, so the others decide."));
      return { side: readSide(context.value, context) };
    },
  },
  end({ state, acts, step, players }) {
    const votes = valuesOf<Pick<Picked, "side">>(actsOfSeated(acts, players), "vote");
    const votersOf = (wanted: number): string[] =>
      votes.flatMap(({ side, player }) => (side === wanted ? player : []));
    return toReveal(state, [votersOf(0), votersOf(1)], step);
  },
};

const reveal: GamePhase = {
  seconds: SECONDS.reveal,
  hostActions,
  end: ({ state, step }) => toPair(state, state.at + 1, step),
};

const scores: GamePhase = {
  seconds: ({ state }) => (state.awards.length > 0 ? SECONDS.scores : SECONDS.noScores),
  hostActions,
  end({ state, content, players, random }) {
    const banked = totalsOf(state, standingAwards(state));
    // A room that has stopped writing is not asked again. At the end only the scores are kept.
    if (state.round + 1 === content.rounds.length || state.answers.length === 0)
      return { state: newRound({ round: state.round, banked, hidden: [] }, [], random) };
    const carried = { round: state.round + 1, banked, hidden: state.hidden };
    return { state: newRound(carried, players, random), next: "write" };
  },
};

function botMoves(
  phase: string,
  { tasks = [], ballots = [], pair }: PunchlineView,
  content: Content,
  random: Random,
): Move[] {
  if (phase === "write")
    return tasks.map((_, task) => ({
      action: "write",
      value: { task, text: houseAnswerFor([], content, random) },
    }));
  if (phase === "vote")
    return pair?.sides.some(({ isOwn }) => isOwn) ? [] : [{ action: "vote", value: random(2) }];
  if (ballots.length === 0) return [];
  return [
    ...ballots.map(({ ballot }) => ({ action: "pick", value: { ballot, side: random(2) } })),
    { action: "favourite", value: pick(ballots, random).ballot },
  ];
}

export const punchlineGame: MatchGame<State, Content, object, PunchlineView> = {
  id: "punchline",
  version: 2,
  title: msg("Punchline"),
  description: msg("Finish two prompts, and the room votes for the funnier answer of each pair."),
  setup: ({ players, random }) => newRound({ round: 0, banked: {}, hidden: [] }, players, random),
  start: "write",
  phases: { write, check, heats, prompt, vote, reveal, scores },
  view: viewOf,
  scores({ state, step }) {
    const isTold = ({ pair }: Award): boolean =>
      step !== state.heldAt || (pair !== undefined && pair < state.at);
    return totalsOf(state, standingAwards(state).filter(isTold));
  },
  bot: ({ phase, view, content, random }) => botMoves(phase, view, content, random),
};
