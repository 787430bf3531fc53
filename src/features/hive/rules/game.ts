// Everyone names one thing, and scores for each other person who gave the same.

import type { Act, ActionContext, MatchGame, Phase, ViewContext } from "#kernel/match-game.ts";
import { checkSeconds, type Hiding, hidingActions, isHidden, readWritten } from "#kernel/match-writing.ts";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { textKey } from "#kernel/text.ts";
import { type Cluster, clustersOf, type Given, type Join, withJoins } from "./clusters.ts";
import { growthMoments, TUNING } from "./tuning.ts";

export interface Content {
  categories: string[];
  /** For each category, the likeliest first. */
  botAnswers?: string[][];
  /** Whose plurals and numbers count, besides the usual ones. */
  language?: string;
  /** Nothing is shown until the host says so. */
  waitsForHost: boolean;
}

export interface State extends Hiding {
  /** The content's. */
  language?: string;
  /** Among the categories. */
  at: number;
  answers: Given[];
  joins: Join[];
  /** What follows from those, the largest first, kept so that no view need work it out. */
  clusters: Cluster[];
  /** By player: their place among the clusters. */
  places: Record<string, number>;
  /** From earlier categories. */
  banked: Record<string, number>;
  /** In this step the scores leave out what the screen has yet to show. A match that is cut short never reaches it. */
  heldAt?: number;
}

export interface ShownCluster {
  text: string;
  count: number;
  /** The first few of what the host has joined to it. */
  joined: string[];
  /** The first few. */
  members: string[];
}

export interface ReviewedCluster extends Pick<Cluster, "text" | "joined"> {
  count: number;
  isHidden?: true;
}

export interface HiveView {
  number: number;
  count: number;
  category: string;
  /** The player's own. */
  answer: string | null;
  /** How many answers are in. While the room types, only the screen is told. */
  arrived?: number;
  result?: {
    /** The sizes that the clusters grow through. */
    levels: number[];
    clusters: ShownCluster[];
    /** Clusters beyond those. */
    more: number;
    /** The player's, whose `members` are the others in it. None if they gave no answer, or it is hidden. */
    own?: ShownCluster & { place: number; points: number };
  };
  /** For the host, without authors. */
  review?: ReviewedCluster[];
}

type GamePhase = Phase<State, Content>;
type Seen = ViewContext<State, Content>;

const { seconds: SECONDS, shown: SHOWN } = TUNING;

function givenIn(acts: readonly Act[]): Given[] {
  return acts.map(({ player, value }) => ({ player, text: String(value) }));
}

/** Hiding one spelling hides its whole cluster, which then goes by that spelling. */
function sortOut(state: State, answers: readonly Given[]): { shown: Cluster[]; hidden: Cluster[] } {
  const [shown, hidden]: [Cluster[], Cluster[]] = [[], []];
  for (const cluster of clustersOf(answers, state.language)) {
    const stopped = cluster.answers.find(({ text }) => isHidden(state, text));
    if (stopped) hidden.push({ ...cluster, text: stopped.text });
    else shown.push(cluster);
  }
  return { shown: withJoins(shown, state.joins), hidden };
}

function refresh(state: State): State {
  const clusters = sortOut(state, state.answers).shown.sort((a, b) => b.answers.length - a.answers.length);
  const places = clusters.flatMap(({ answers }, place) => answers.map(({ player }) => [player, place]));
  return { ...state, clusters, places: Object.fromEntries(places) };
}

function pointsOf({ answers }: Cluster): number {
  return (answers.length - 1) * TUNING.points;
}

function totalsOf({ banked, clusters }: State): Record<string, number> {
  const totals = new Map(Object.entries(banked));
  for (const cluster of clusters)
    for (const { player } of cluster.answers)
      totals.set(player, (totals.get(player) ?? 0) + pointsOf(cluster));
  return Object.fromEntries(totals);
}

function levelsOf({ clusters }: State): number[] {
  const sizes = new Set(clusters.map(({ answers }) => answers.length));
  return [...sizes].slice(0, TUNING.growth.levels).reverse();
}

function readKey(value: unknown, { refuse }: Pick<ActionContext<State, Content>, "refuse">): string {
  return typeof value === "string" && value.length <= 20 * TUNING.answerLength
    ? textKey(value)
    : refuse(msg("Name an answer."));
}

const hostActions: GamePhase["hostActions"] = {
  ...hidingActions(refresh),
  join(context) {
    const { state, value } = context;
    const [from, into] = [readKey(Object(value).from, context), readKey(Object(value).into, context)];
    if (state.joins.some((join) => join.from === from && join.into === into)) return state;
    const others = state.joins.filter((join) => join.from !== from);
    if (others.length >= TUNING.mostJoins)
      context.refuse(msg("A category has at most {limit} joins.", { limit: TUNING.mostJoins }));
    return refresh({ ...state, joins: [...others, { from, into }] });
  },
  split: ({ state, value }) => refresh({ ...state, joins: state.joins.filter(({ from }) => from !== value) }),
};

const ask: GamePhase = {
  seconds: SECONDS.ask,
  hostActions,
  actions: { answer: (context) => readWritten(context.value, TUNING.answerLength, context) },
  end: ({ state, acts, step }) => ({
    state: refresh({ ...state, answers: givenIn(acts), heldAt: step + 1 }),
    next: acts.length > 0 ? "check" : "reveal",
  }),
};

/** Even the last answer to arrive is with the host before it is with anyone else. */
const check: GamePhase = {
  seconds: ({ state, content }) => checkSeconds(content, state.clusters, SECONDS.longestCheck),
  hostActions,
  end({ state, step, players }) {
    const seated = new Set(players);
    // Whoever the host has sent away takes their answer along.
    const answers = state.answers.filter(({ player }) => seated.has(player));
    return { state: refresh({ ...state, answers, heldAt: step + 1 }), next: "grow" };
  },
};

const grow: GamePhase = {
  seconds: ({ state }) =>
    ((growthMoments(levelsOf(state).length).at(-1) ?? 0) + TUNING.growth.afterMs) / 1000,
  hostActions,
  end: ({ state }) => ({ state: { ...state, heldAt: undefined }, next: "reveal" }),
};

const reveal: GamePhase = {
  seconds: ({ state }) => (state.clusters.length > 0 ? SECONDS.reveal : SECONDS.empty),
  hostActions,
  end({ state, content }) {
    const [at, banked] = [state.at + 1, totalsOf(state)];
    const cleared = {
      ...state,
      banked,
      answers: [],
      joins: [],
      clusters: [],
      places: {},
      heldAt: undefined,
    };
    return at < content.categories.length
      ? { state: { ...cleared, at }, next: "ask" }
      : { state: { ...cleared, hidden: [] } };
  },
};

function toShown({ text, answers, joined }: Cluster, members: number): ShownCluster {
  return {
    text,
    count: answers.length,
    joined: joined.slice(0, SHOWN.joined).map((each) => each.text),
    members: answers.slice(0, members).map(({ player }) => player),
  };
}

function resultOf({ state, player, isHost }: Seen): HiveView["result"] {
  const isScreen = player === null && !isHost;
  const listed = state.clusters.slice(0, isScreen ? SHOWN.screen : SHOWN.phone);
  const place = state.places[player ?? ""] ?? -1;
  const own = state.clusters[place];
  const mates = own && toShown(own, SHOWN.mates + 1).members.filter((each) => each !== player);
  return {
    levels: levelsOf(state),
    clusters: listed.map((cluster) => toShown(cluster, isScreen ? SHOWN.members : 0)),
    more: state.clusters.length - listed.length,
    own: own &&
      mates && { ...toShown(own, 0), members: mates.slice(0, SHOWN.mates), place, points: pointsOf(own) },
  };
}

function reviewOf(seen: Seen): HiveView["review"] {
  const { state, phase, player, mine } = seen;
  // A host who plays would only have to copy the largest cluster.
  if (phase === "ask" && player !== null && mine.length === 0) return undefined;
  // While answers arrive, the list keeps its order under the host's finger.
  const { shown, hidden } = sortOut(state, phase === "ask" ? givenIn(seen.acts) : state.answers);
  const toReviewed = ({ text, joined, answers }: Cluster): ReviewedCluster => ({
    text,
    joined,
    count: answers.length,
  });
  return [
    ...(phase === "ask" ? shown : state.clusters).map(toReviewed),
    ...hidden.map((cluster): ReviewedCluster => ({ ...toReviewed(cluster), isHidden: true })),
  ];
}

function viewOf(seen: Seen): HiveView {
  const { state, content, phase, player, isHost, isEnded, mine } = seen;
  const given = phase === "ask" ? givenIn(mine) : state.answers;
  const view = {
    number: state.at + 1,
    count: content.categories.length,
    category: must(content.categories[state.at]),
    answer: given.find((each) => each.player === player)?.text ?? null,
  };
  if (isEnded) return view;
  const isScreen = player === null && !isHost;
  return {
    ...view,
    arrived: phase !== "ask" ? state.answers.length : isScreen ? seen.acts.length : undefined,
    result: phase === "grow" || phase === "reveal" ? resultOf(seen) : undefined,
    review: isHost ? reviewOf(seen) : undefined,
  };
}

export const hiveGame: MatchGame<State, Content, object, HiveView> = {
  id: "hive",
  version: 2,
  title: msg("Hive"),
  description: msg("Name one thing, and score for each other person who names the same."),
  setup: ({ content: { language } }) => ({
    language,
    at: 0,
    answers: [],
    joins: [],
    clusters: [],
    places: {},
    banked: {},
    hidden: [],
  }),
  start: "ask",
  phases: { ask, check, grow, reveal },
  view: viewOf,
  scores: ({ state, step }) => (step === state.heldAt ? state.banked : totalsOf(state)),
  forget({ state, player }) {
    const answers = state.answers.filter((each) => each.player !== player);
    const given = new Set(answers.map(({ text }) => textKey(text)));
    const joins = state.joins.filter(({ from, into }) => given.has(from) && given.has(into));
    return refresh({ ...state, answers, joins });
  },
  bot({ phase, view, content, random }) {
    const answers = content.botAnswers?.[view.number - 1];
    if (phase !== "ask" || !answers?.length) return [];
    return [{ action: "answer", value: answers[Math.min(random(answers.length), random(answers.length))] }];
  },
};
