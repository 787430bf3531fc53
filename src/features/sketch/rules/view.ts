// What each viewer sees. A view names drawings by id, and their strokes are attachments.
import type { Attachment, ViewContext } from "#kernel/match-game.ts";
import { editsIn, feedOf, type Guess, only, pointsFor, rightGuessesIn } from "./acts.ts";
import { applyEdits } from "./drawing.ts";
import { blanksOf, countHints } from "./guesses.ts";
import {
  ballotOf,
  drawingOf,
  favouritesOf,
  onStage,
  replayMsOf,
  type ShownGuess,
  type SketchContent,
  type SketchState,
  TUNING,
  votePointsOf,
  withoutSkipped,
  wordOf,
} from "./state.ts";

type Context = ViewContext<SketchState, SketchContent>;

/** The drawing that is being guessed. */
export interface Stage {
  id: number;
  artist: string;
  number: number;
  of: number;
  replayMs: number;
  blanks: string;
  wrong: ShownGuess[];
  /** How many have guessed it, and a few of them: the latest, and at the reveal the quickest with their points. */
  right: number;
  named: { player: string; points?: number }[];
  /** From the reveal on. */
  result?: { word: string; guessers: number; earned: number };
}

export interface Captioned {
  id: number;
  word: string;
}

export interface Winner extends Captioned {
  artist: string;
  place: number;
  votes: number;
  points: number;
}

export interface DeskRow {
  id: number;
  artist: string;
  isSkipped: boolean;
  /** It has yet to be guessed. */
  isComing: boolean;
}

/** The host's computer may be the big screen, which therefore shows nothing from `task` on. */
export interface SketchView {
  /** While the host looks at them. */
  handedIn?: number;
  /** Absent once the host has skipped it. */
  stage?: Stage;
  /** All that are up for the vote, for the screen alone. */
  wall?: Captioned[];
  podium?: Winner[];
  /** Once it may be downloaded: ids count from 0 up to `size`. */
  gallery?: { size: number; skipped: number[] };

  task?: { word: string };
  /** For the artist on stage. */
  helping?: { word: string; hints: number; mostHints: number; warmLeft: number };
  /** For the others. `points` come with a right guess. */
  guessing?: { last?: Guess; left: number; points?: number };
  voting?: { ballot: Captioned[]; choice?: number; isFinalist: boolean };
  own?: Captioned & { isSkipped: boolean; votes: number; points: number };
  desk?: DeskRow[];
}

const NAMED = 3;
const PODIUM = { places: 3, most: 5 };

function captioned(context: Context, id: number): Captioned {
  return { id, word: wordOf(context, drawingOf(context.state, id).word) };
}

function stageView(context: Context): SketchView {
  const { state, phase, player, mine } = context;
  const drawing = onStage(state);
  if (drawing.isSkipped) return {};
  const { artist, earned = 0 } = drawing;
  const [word, id] = [wordOf(context, drawing.word), state.lineup[state.turn] ?? 0];
  const lineup = withoutSkipped(state, state.lineup);
  const base = {
    id,
    artist,
    number: lineup.indexOf(id) + 1,
    of: lineup.length,
    replayMs: replayMsOf(drawing),
  };
  const isGuesser = player !== null && player !== artist;

  if (phase === "reveal" && state.outcome) {
    const { gains, guessers, wrong } = state.outcome;
    return {
      stage: {
        ...base,
        blanks: word,
        wrong: wrong.filter((guess) => !state.muted.includes(guess.player)),
        right: gains.length,
        named: gains.slice(0, NAMED).map(([player, points]) => ({ player, points })),
        result: { word, guessers, earned },
      },
      guessing: isGuesser ? { left: 0, points: gains.find(([each]) => each === player)?.[1] } : undefined,
    };
  }

  const { acts } = context;
  const [right, hints] = [rightGuessesIn(acts), only("hint", acts).length];
  const [guesses, [hit]] = [only("guess", mine), rightGuessesIn(mine)];
  return {
    stage: {
      ...base,
      blanks: blanksOf(word, hints),
      wrong: feedOf(state, acts),
      right: right.length,
      named: right.slice(-NAMED).map(({ player }) => ({ player })),
    },
    helping:
      player === artist
        ? {
            word,
            hints: only("hint", mine).length,
            mostHints: countHints(word),
            warmLeft: TUNING.warm - only("warm", mine).length,
          }
        : undefined,
    guessing: isGuesser
      ? {
          last: guesses.at(-1)?.value,
          left: TUNING.guesses - guesses.length,
          points: hit && pointsFor(state, hit),
        }
      : undefined,
  };
}

function wallOf(context: Context, ids?: number[]): Captioned[] | undefined {
  if (context.player !== null && !context.isHost) return undefined;
  return withoutSkipped(context.state, ids).map((id) => captioned(context, id));
}

function voteView(context: Context): SketchView {
  const { state, phase, player, mine } = context;
  const wall = wallOf(context, phase === "final" ? state.finalists : state.candidates);
  if (player === null) return { wall };
  const ballot = ballotOf(state, phase, player).map((id) => captioned(context, id));
  const isFinalist = withoutSkipped(state, state.finalists).some(
    (id) => drawingOf(state, id).artist === player,
  );
  return { wall, voting: { ballot, choice: only("vote", mine)[0]?.value, isFinalist } };
}

function winnersView(context: Context): SketchView {
  const { state, player } = context;
  const votePoints = votePointsOf(state);
  function resultOf(id: number) {
    const drawing = drawingOf(state, id);
    const votes = drawing.finalVotes ?? drawing.votes ?? 0;
    return { ...captioned(context, id), artist: drawing.artist, votes, points: votePoints(drawing) };
  }
  const podium = favouritesOf(state)
    .filter(({ place }) => place <= PODIUM.places)
    .slice(0, PODIUM.most)
    .map(({ id, place }) => ({ ...resultOf(id), place }));
  const own = state.drawings.findIndex(({ artist }) => artist === player);
  const skipped = state.drawings.flatMap(({ isSkipped }, id) => (isSkipped ? id : []));
  return {
    podium,
    wall: podium.length === 0 ? wallOf(context) : undefined,
    gallery: { size: state.drawings.length, skipped },
    own: own < 0 ? undefined : { ...resultOf(own), isSkipped: skipped.includes(own) },
  };
}

/** It has no words, since the host may be playing. */
function deskOf({ state, phase }: Context): DeskRow[] {
  const coming =
    phase === "check"
      ? state.lineup
      : phase === "guess" || phase === "reveal"
        ? state.lineup.slice(state.turn + 1)
        : [];
  const unstaged = [...state.drawings.keys()].filter((id) => !state.lineup.includes(id));
  return [...coming, ...unstaged, ...state.lineup.filter((id) => !coming.includes(id))].map((id) => {
    const { artist, isSkipped = false } = drawingOf(state, id);
    return { id, artist, isSkipped, isComing: coming.includes(id) };
  });
}

function phaseView(context: Context): SketchView {
  const { state, phase, player, isEnded } = context;
  if (phase === "winners") return winnersView(context);
  // A round that was cut short shows nothing more, since the host may not have looked at it.
  if (isEnded) return {};
  if (phase === "guess" || phase === "reveal") return stageView(context);
  if (phase === "vote" || phase === "final") return voteView(context);
  if (phase !== "draw") return { handedIn: withoutSkipped(state).length };
  const word = player === null ? undefined : state.words[player];
  return { task: word === undefined ? undefined : { word: wordOf(context, word) } };
}

export function viewOf(context: Context): SketchView {
  const view = phaseView(context);
  return context.isHost && !context.isEnded && context.phase !== "draw"
    ? { ...view, desk: deskOf(context) }
    : view;
}

/** The attachment `draft`: the caller's own drawing so far, and the number of their next edit. */
export interface Draft {
  drawing: string;
  edits: number;
}

/** The attachment `gallery-ID`. `drawing-ID` is the strokes alone. */
export interface Exhibit {
  drawing: string;
  word: string;
  artist: string;
}

function isShown(context: Context, id: number): boolean {
  const { state, phase, player, isHost, isEnded } = context;
  const { artist, isSkipped } = drawingOf(state, id);
  if (isHost || artist === player) return true;
  if (isSkipped) return false;
  if (phase === "winners") return true;
  if (isEnded) return false;
  if (phase === "guess" || phase === "reveal") return state.lineup[state.turn] === id;
  return phase === "vote" || phase === "final";
}

export function attachmentOf(context: Context & { key: string }): Attachment | undefined {
  const { state, phase, player, key, nameOf } = context;
  if (key === "draft" && player !== null)
    return {
      step: 0,
      player,
      make: (acts): Draft => ({ drawing: applyEdits(editsIn(acts)), edits: editsIn(acts).length }),
    };
  const [, kind, digits] = /^(drawing|gallery)-(\d+)$/.exec(key) ?? [];
  const drawing = state.drawings[Number(digits)];
  if (!drawing || !isShown(context, Number(digits))) return undefined;
  const source = { step: 0, player: drawing.artist };
  if (kind === "drawing") return { ...source, make: (acts) => applyEdits(editsIn(acts)) };
  if (phase !== "winners" || drawing.isSkipped) return undefined;
  const caption = { word: wordOf(context, drawing.word), artist: nameOf(drawing.artist) };
  return { ...source, make: (acts): Exhibit => ({ drawing: applyEdits(editsIn(acts)), ...caption }) };
}
