// Sketch: everyone draws a secret word, the room guesses up to eight of the drawings, and then votes on them all.

import type { Act, ActionContext, MatchGame, Phase } from "#kernel/match-game.ts";
import { actsOfSeated, lineOf } from "#kernel/match-writing.ts";
import { msg } from "#kernel/messages.ts";
import { isWholeBetween } from "#kernel/numbers.ts";
import { shuffled } from "#kernel/random.ts";
import { editsIn, type Guess, only, outcomeOf, rightGuessesIn } from "./acts.ts";
import { bot } from "./bot.ts";
import { applyEdits, countPoints, DRAWING, type EditFault, isBare, readEdit } from "./drawing.ts";
import { countHints, judge } from "./guesses.ts";
import {
  ballotOf,
  type Drawing,
  drawingOf,
  favouritesOf,
  namesFor,
  onStage,
  type SketchContent,
  type SketchState,
  scoresOf,
  type Table,
  TUNING,
  withoutSkipped,
  wordOf,
} from "./state.ts";
import { attachmentOf, type SketchView, viewOf } from "./view.ts";

type SketchPhase = Phase<SketchState, SketchContent>;
type Acting = ActionContext<SketchState, SketchContent>;
type Step = { state: SketchState; next?: string };

const EDIT_FAULTS: Record<EditFault, string> = {
  malformed: msg("That is not a drawing."),
  "out-of-turn": msg("Your drawing has changed since that was sent."),
  "too-much": msg("Your drawing has used all its ink."),
};

/** Each gets the next word. They come round again only if more arrive late than there are words to spare. */
function withWords({ state, content }: Table, players: string[]): SketchState {
  const words = { ...state.words };
  let dealt = Object.keys(words).length;
  for (const player of players) words[player] ??= dealt++ % content.words.length;
  return { ...state, words };
}

function withDrawing(state: SketchState, id: number | undefined, changes: Partial<Drawing>): SketchState {
  return {
    ...state,
    drawings: state.drawings.map((each, at) => (at === id ? { ...each, ...changes } : each)),
  };
}

/** Drops what was skipped, and fills up. A word that two players were given comes last, since one of them knows it. */
function withLineup(state: SketchState): SketchState {
  const kept = withoutSkipped(state, state.lineup);
  const isAlone = (id: number): boolean =>
    Object.values(state.words).filter((word) => word === drawingOf(state, id).word).length === 1;
  const spare = withoutSkipped(state).filter((id) => !kept.includes(id));
  const lineup = [...kept, ...spare.filter(isAlone), ...spare.filter((id) => !isAlone(id))];
  return { ...state, lineup: lineup.slice(0, TUNING.lineup) };
}

/** Whoever has left the room, or was put out of it, takes along a drawing that is not among those `shown`. */
function withoutLeavers(state: SketchState, players: string[], shown: number[]): SketchState {
  const drawings = state.drawings.map((each, id) =>
    shown.includes(id) || players.includes(each.artist) ? each : { ...each, isSkipped: true },
  );
  return { ...state, drawings };
}

function toVote(state: SketchState): Step {
  const candidates = withoutSkipped(state);
  return { state: { ...state, candidates }, next: candidates.length > 1 ? "vote" : "winners" };
}

function unstagedOf(state: SketchState): number[] {
  return withoutSkipped(state).filter((id) => !state.lineup.includes(id));
}

/** The first drawing from that turn on that has not been skipped, or else the gallery. */
function toTurn(state: SketchState, from: number): Step {
  const turn = state.lineup.findIndex((id, at) => at >= from && !drawingOf(state, id).isSkipped);
  if (turn >= 0) return { state: { ...state, turn, outcome: undefined }, next: "guess" };
  return unstagedOf(state).length > 0 ? { state, next: "galleryCheck" } : toVote(state);
}

function toNextTurn(state: SketchState, players: string[]): Step {
  const next = state.turn + 1;
  return toTurn(withoutLeavers(state, players, state.lineup.slice(0, next)), next);
}

function setSkipped(isSkipped: boolean) {
  return ({ state, value, refuse }: Omit<Acting, "mine">): SketchState =>
    isWholeBetween(value, 0, state.drawings.length - 1)
      ? withDrawing(state, value, { isSkipped })
      : refuse(msg("There is no such drawing."));
}

const hostActions: SketchPhase["hostActions"] = {
  skip: setSkipped(true),
  restore: setSkipped(false),
  mute({ state, value, refuse }) {
    if (typeof value !== "string" || value.length > 100 || state.muted.length >= 2 * TUNING.players)
      return refuse(msg("There is no such player."));
    return state.muted.includes(value) ? state : { ...state, muted: [...state.muted, value] };
  },
};

/** Time for the host to look at that many drawings. */
function lookingTime({ content }: Table, drawings: number): number | undefined {
  return content.waitsForHost ? undefined : Math.min(30, Math.ceil(6 + drawings / 2));
}

const draw: SketchPhase = {
  seconds: ({ content }) => content.seconds,
  admit: (context) =>
    context.players.every((player) => player in context.state.words)
      ? undefined
      : withWords(context, context.players),
  actions: {
    draw: {
      times: DRAWING.edits,
      take({ state, player, value, mine, refuse }) {
        if (!(player in state.words)) return refuse(msg("You have no word yet."));
        const edit = readEdit(value, editsIn(mine));
        return typeof edit === "string" ? refuse(EDIT_FAULTS[edit]) : edit;
      },
    },
    done: () => null,
  },
  end({ state, acts, random, players }) {
    const drawings = players.flatMap((artist) => {
      const word = state.words[artist];
      const drawing = applyEdits(editsIn(acts.filter(({ player }) => player === artist)));
      return word === undefined || isBare(drawing) ? [] : { artist, word, points: countPoints(drawing) };
    });
    if (drawings.length === 0) return toVote(state);
    return { state: withLineup({ ...state, drawings: shuffled(drawings, random) }), next: "check" };
  },
};

/** A drawing that takes a skipped one's place is looked at in its turn. */
const check: SketchPhase = {
  seconds: (context) => lookingTime(context, context.state.lineup.length),
  hostActions,
  end({ state, players }) {
    const filled = withLineup(withoutLeavers(state, players, []));
    const isNew = filled.lineup.some((id) => !state.lineup.includes(id));
    return isNew ? { state: filled, next: "check" } : toTurn(filled, 0);
  },
};

function takeGuess(context: Acting): Guess {
  const { state, player, value, isHost, isRude, refuse } = context;
  const { artist, word } = onStage(state);
  if (player === artist) return refuse(msg("You cannot guess your own drawing."));
  const text = lineOf(value);
  if (!text || text.length > TUNING.guessLength)
    return refuse(msg("A guess has 1 to {limit} characters.", { limit: TUNING.guessLength }));
  const verdict = judge(text, namesFor(context, word), context.content.language);
  if (verdict === "right") return { text: "", verdict, isPreviewed: isHost || undefined };
  return { text, verdict, isRude: isRude(text) || undefined };
}

function requireArtist({ state, player, refuse }: Acting): void {
  if (onStage(state).artist !== player) refuse(msg("Only the artist can do that."));
}

const guess: SketchPhase = {
  seconds: TUNING.seconds.guess,
  sharesActs: true,
  actions: {
    guess: {
      times: TUNING.guesses,
      take: takeGuess,
      isDone: ({ mine }) => rightGuessesIn(mine).length > 0 || mine.length >= TUNING.guesses,
    },
    hint: {
      times: TUNING.guesses,
      take(context) {
        requireArtist(context);
        const { state, value, mine, refuse } = context;
        const next = only("hint", mine).length + 1;
        const isLeft = value === next && next <= countHints(wordOf(context, onStage(state).word));
        return isLeft ? next : refuse(msg("You cannot give that letter away."));
      },
    },
    warm: {
      times: TUNING.warm,
      take(context) {
        requireArtist(context);
        const { value, refuse } = context;
        const isGuess = typeof value === "string" && value.length <= TUNING.guessLength;
        return isGuess ? lineOf(value) : refuse(msg("Pick one of the guesses."));
      },
    },
  },
  waitsFor: ({ state, players }) => players.filter((player) => player !== onStage(state).artist),
  hostActions,
  isOver: ({ state }) => onStage(state).isSkipped === true,
  end({ state, acts, players }) {
    if (onStage(state).isSkipped) return toNextTurn(state, players);
    const { outcome, earned } = outcomeOf(state, acts, players);
    const guessed = { ...state.guessed };
    for (const [player, points] of outcome.gains) guessed[player] = (guessed[player] ?? 0) + points;
    return {
      state: { ...withDrawing(state, state.lineup[state.turn], { earned }), outcome, guessed },
      next: "reveal",
    };
  },
};

function withVotes(
  state: SketchState,
  acts: Act[],
  ids: number[],
  field: "votes" | "finalVotes",
): SketchState {
  const votes = only("vote", acts);
  const countFor = (id: number): number => votes.filter(({ value }) => value === id).length;
  const drawings = state.drawings.map((each, id) =>
    ids.includes(id) ? { ...each, [field]: countFor(id) } : each,
  );
  return { ...state, drawings };
}

function voting(phase: "vote" | "final"): Omit<SketchPhase, "end"> {
  return {
    seconds: TUNING.seconds[phase],
    actions: {
      vote: ({ state, player, value, refuse }) =>
        ballotOf(state, phase, player).find((id) => id === value) ??
        refuse(msg("That drawing is not on your ballot.")),
    },
    waitsFor: ({ state, players }) => players.filter((player) => ballotOf(state, phase, player).length > 0),
    hostActions,
  };
}

export const sketchGame: MatchGame<SketchState, SketchContent, object, SketchView> = {
  id: "sketch",
  version: 2,
  title: msg("Sketch"),
  description: msg(
    "Draw your secret word, and guess the others' drawings as they replay. A quick guess earns more.",
  ),
  setup: ({ content, players }) =>
    withWords(
      {
        content,
        state: {
          words: {},
          drawings: [],
          lineup: [],
          turn: 0,
          guessed: {},
          muted: [],
          candidates: [],
          finalists: [],
        },
      },
      players,
    ),
  start: "draw",
  phases: {
    draw,
    check,
    guess,
    reveal: {
      seconds: TUNING.seconds.reveal,
      hostActions,
      isOver: guess.isOver,
      end: ({ state, players }) => toNextTurn(state, players),
    },
    galleryCheck: {
      seconds: (context) => lookingTime(context, unstagedOf(context.state).length),
      hostActions,
      end: ({ state, players }) => toVote(withoutLeavers(state, players, state.lineup)),
    },
    vote: {
      ...voting("vote"),
      end({ state, acts, players }) {
        const voted = withVotes(state, actsOfSeated(acts, players), state.candidates, "votes");
        const best = favouritesOf(voted).slice(0, TUNING.finalists);
        if (state.candidates.length <= TUNING.ballot + 1 || best.length < 2)
          return { state: voted, next: "winners" };
        // In the gallery's order, which tells nothing of who leads.
        return {
          state: { ...voted, finalists: best.map(({ id }) => id).sort((a, b) => a - b) },
          next: "final",
        };
      },
    },
    final: {
      ...voting("final"),
      end({ state, acts, players }) {
        const votes = actsOfSeated(acts, players);
        return {
          state: votes.length > 0 ? withVotes(state, votes, state.finalists, "finalVotes") : state,
          next: "winners",
        };
      },
    },
    winners: {
      seconds: ({ state }) => TUNING.seconds[withoutSkipped(state).length > 0 ? "winners" : "noWinners"],
      hostActions,
      end: ({ state }) => ({ state }),
    },
  },
  view: viewOf,
  attachment: attachmentOf,
  scores: ({ state }) => scoresOf(state),
  forget({ state, player }) {
    const id = state.drawings.findIndex(({ artist }) => artist === player);
    const wrong = state.outcome?.wrong.filter((guess) => guess.player !== player) ?? [];
    return {
      ...withDrawing(state, id, { isSkipped: true }),
      outcome: state.outcome && { ...state.outcome, wrong },
    };
  },
  bot,
};
