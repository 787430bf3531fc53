import { defineGame, shuffled } from "pitstop-arcade/game";
import { CATEGORIES } from "./categories.js";

const LONGEST_ANSWER = 30;
const POINTS_PER_MATCH = 100;
/** So that a view stays small in a large room. */
const SHOWN = { clusters: 12, cells: 37, answered: 60 };

/** Answers with the same key are the same: case, accents, spaces and signs do not count. */
function keyOf(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s\p{P}]/gu, "");
}

function largestFirst(clusters) {
  return clusters.toSorted((a, b) => b.players.length - a.players.length);
}

function clustersOf(acts) {
  const clusters = new Map();
  for (const { player, value } of acts) {
    const key = keyOf(value);
    if (!clusters.has(key)) clusters.set(key, { key, text: value, players: [] });
    clusters.get(key).players.push(player);
  }
  return largestFirst([...clusters.values()]);
}

function pointsOf({ players }) {
  return POINTS_PER_MATCH * (players.length - 1);
}

/** The earlier rounds' points, and those of the clusters as they stand. */
function totals({ banked, clusters }) {
  const scores = { ...banked };
  for (const cluster of clusters)
    for (const player of cluster.players) scores[player] = (scores[player] ?? 0) + pointsOf(cluster);
  return scores;
}

export default defineGame({
  id: "honeycomb",
  version: 1,
  title: "Honeycomb",
  description: "Give the same answer as everyone else.",
  kind: "guessing",
  minutes: 3,
  fewestPlayers: 3,
  picture: "./pictures/card.svg",
  briefing: [
    { text: "The screen asks for something, such as a fruit.", picture: "./pictures/ask.svg" },
    { text: "Type what you think most others will type.", picture: "./pictures/type.svg" },
    { text: "You score for each player who wrote the same.", picture: "./pictures/card.svg" },
  ],
  options: {
    type: "object",
    properties: {
      rounds: { type: "integer", title: "Questions", minimum: 1, maximum: 20, default: 5 },
      seconds: { title: "Seconds to answer", enum: [15, 25, 40], default: 25 },
    },
  },
  setup: ({ options, random }) => ({
    categories: shuffled(Object.keys(CATEGORIES), random).slice(0, Number(options.rounds)),
    seconds: Number(options.seconds),
    round: 0,
    clusters: [],
    banked: {},
  }),
  start: "answer",
  phases: {
    answer: {
      seconds: ({ state }) => state.seconds,
      actions: {
        answer({ value, isRude, refuse }) {
          const text = typeof value === "string" ? value.trim() : "";
          if (!keyOf(text) || text.length > LONGEST_ANSWER) refuse(`Write up to ${LONGEST_ANSWER} letters.`);
          return isRude(text) ? refuse("Keep it friendly, and try another.") : text;
        },
      },
      end: ({ state, acts }) => ({ state: { ...state, clusters: clustersOf(acts) }, next: "reveal" }),
    },
    reveal: {
      seconds: 14,
      hostActions: {
        // `value` is the keys of two clusters that mean the same.
        join({ state, value, refuse }) {
          const pair = state.clusters.filter(({ key }) => Array.isArray(value) && value.includes(key));
          if (pair.length !== 2) refuse("Choose two answers.");
          const joined = { ...pair[0], players: pair.flatMap(({ players }) => players) };
          const others = state.clusters.filter((cluster) => !pair.includes(cluster));
          return { ...state, clusters: largestFirst([joined, ...others]) };
        },
      },
      end({ state }) {
        if (state.round + 1 === state.categories.length) return { state };
        return {
          state: { ...state, round: state.round + 1, clusters: [], banked: totals(state) },
          next: "answer",
        };
      },
    },
  },
  view({ state, player, mine, acts }) {
    const own = state.clusters.find(({ players }) => players.includes(player));
    return {
      category: state.categories[state.round],
      round: state.round + 1,
      rounds: state.categories.length,
      sent: mine[0]?.value ?? null,
      // Who has answered, and never what: a host may be playing.
      answered: player ? [] : acts.slice(0, SHOWN.answered).map((act) => act.player),
      clusters: state.clusters.slice(0, SHOWN.clusters).map(({ key, text, players }) => ({
        key,
        text,
        count: players.length,
        players: player ? [] : players.slice(0, SHOWN.cells),
      })),
      more: Math.max(0, state.clusters.length - SHOWN.clusters),
      own: own ? { key: own.key, others: own.players.length - 1, points: pointsOf(own) } : null,
    };
  },
  scores: ({ state }) => totals(state),
  // The first answer is the likeliest.
  bot: ({ phase, view, random }) =>
    phase === "answer"
      ? [{ action: "answer", value: CATEGORIES[view.category][Math.min(random(4), random(4), 2)] }]
      : [],
});
