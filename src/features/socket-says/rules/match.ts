// Socket Says for a whole room, as a match. Everyone repeats the same sequence at once, until one player is left.

import type { Act, MatchContext, MatchGame, Move, Phase } from "#kernel/match-game.ts";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";
import { type Player, showMs, TUNING, withAnswer } from "./game.ts";
import { SETS, type SetName } from "./symbols.ts";

export const ROOM = {
  /** Unless the host says otherwise, no new round begins after this long. */
  usualSeconds: 180,
  /** Shorter than alone, since everyone waits for the slowest. */
  answerMs: { base: 8000, perSymbol: 1000 },
  resultMs: { allPassed: 1200, someOut: 3500 },
  finishMs: 5000,
  /** A latecomer gets in until this round's show begins. */
  lastRoundToJoin: 3,
  /** How many of those who have just dropped out a phone names, and how many of the last are "the top". */
  named: 5,
};

export interface RoomPlayer extends Player {
  /** The round in which they dropped out. */
  outIn?: number;
}

export interface RoomState {
  set: SetName;
  round: number;
  players: Record<string, RoomPlayer>;
  /** Of the time that the host gave. */
  leftMs: number;
  /** The last one standing, who has then completed more rounds than anyone. */
  winner?: string;
}

/** Which symbol each round adds, as a digit. */
export type Script = string;

export interface RoomView {
  set: SetName;
  round: number;
  /** While it is shown, and once the answers are in. */
  sequence?: string[];
  standing: number;
  entrants: number;
  /** Who dropped out in this round, once the answers are in: how many, and the first few. */
  dropped: { count: number; players: string[] };
  winner?: string;
  /** Absent for a viewer who is not in the game. It counts their own act in this phase. */
  me?: Pick<Player, "failure" | "gave"> & { score: number; expected?: string[] };
  /** For the screen and a host who does not play: everyone, or only the last few where the host shows only the top. */
  players?: { id: string; score: number; outIn?: number; hasAnswered: boolean }[];
}

type Context = MatchContext<RoomState, Script>;

export function roomAnswerMs(round: number): number {
  return ROOM.answerMs.base + ROOM.answerMs.perSymbol * round;
}

export function sequenceOf(set: SetName, script: Script, round: number): string[] {
  return [...script.slice(0, round)].map((digit) => must(SETS[set][Number(digit)]));
}

function isStanding({ players }: RoomState, id: string): boolean {
  return players[id] !== undefined && players[id].failure === undefined;
}

function standingIn(state: RoomState): string[] {
  return Object.keys(state.players).filter((id) => isStanding(state, id));
}

function droppedIn({ players, round }: RoomState): string[] {
  return Object.keys(players).filter((id) => players[id]?.outIn === round);
}

function resultMs(state: RoomState): number {
  return droppedIn(state).length > 0 ? ROOM.resultMs.someOut : ROOM.resultMs.allPassed;
}

/** A latecomer's first right answer covers the rounds that they missed, as if each had taken all of its time. */
function afterAct({ state: { set, round }, content }: Context, player: RoomPlayer, act: Act): RoomPlayer {
  if (!Array.isArray(act.value)) return { ...player, failure: "quit", outIn: round };
  const after = withAnswer({ times: [] }, sequenceOf(set, content, round), act.value, act.ms);
  if (after.failure) return { ...after, times: player.times, outIn: round };
  return {
    times: [...range(round - 1).map((at) => player.times[at] ?? roomAnswerMs(at + 1)), ...after.times],
  };
}

function withActs(context: Context, acts: readonly Act[]): RoomState {
  const players = { ...context.state.players };
  for (const act of acts) {
    // A guest who is logging in has their new id in the state a moment before their acts do.
    const player = players[act.player];
    if (player) players[act.player] = afterAct(context, player, act);
  }
  return { ...context.state, players };
}

function withLatecomers(state: RoomState, seated: readonly string[]): RoomState {
  if (state.round > ROOM.lastRoundToJoin) return state;
  const newcomers = seated.filter((id) => !state.players[id]).map((id) => [id, { times: [] }]);
  return { ...state, players: { ...state.players, ...Object.fromEntries(newcomers) } };
}

/** Whoever has not answered is out, and so is whoever has left the room. */
function judged(context: Context, acts: readonly Act[], seated: ReadonlySet<string>): RoomState {
  const counted = acts.filter(({ player }) => seated.has(player));
  const state = withActs(context, counted);
  const { round } = state;
  const silent = standingIn(state).filter((id) => must(state.players[id]).times.length < round);
  const players = { ...state.players };
  for (const id of silent)
    players[id] = { ...must(players[id]), failure: seated.has(id) ? "late" : "quit", outIn: round };
  const [survivor, rival] = standingIn({ ...state, players });
  const answeringMs = silent.length > 0 ? roomAnswerMs(round) : Math.max(0, ...acts.map(({ ms }) => ms));
  return {
    ...state,
    players,
    leftMs: state.leftMs - showMs(round) - answeringMs - resultMs({ ...state, players }),
    winner: rival === undefined && Object.keys(players).length > 1 ? survivor : undefined,
  };
}

const NOT_STANDING = msg("You are not in this game, or are out of it.");

/** What the phases of play share. A player may give up in any of them. */
const PLAYING = {
  waitsFor: ({ state }) => standingIn(state),
  actions: { quit: ({ state, player, refuse }) => (isStanding(state, player) ? null : refuse(NOT_STANDING)) },
} satisfies Partial<Phase<RoomState, Script>>;

function goOn(state: RoomState, next: string): { state: RoomState; next: string } {
  return { state, next: standingIn(state).length > 0 ? next : "finish" };
}

function ownPart(context: Context, player: RoomPlayer, [act]: readonly Act[]): RoomView["me"] {
  const { times, failure, gave, outIn } = act ? afterAct(context, player, act) : player;
  // Giving up before a show must not tell what that will show to the others.
  const known = failure === "quit" ? times.length : outIn;
  const expected = known === undefined ? undefined : sequenceOf(context.state.set, context.content, known);
  return { score: times.length, failure, gave, expected };
}

/** A bot's memory fails more often as the sequence grows. */
function botAnswer({ set, round }: RoomView, shown: string[], random: Random): Move {
  const slips = random(25) < round - 2;
  return { action: "answer", value: slips ? [...shown.slice(0, -1), pick(SETS[set], random)] : shown };
}

export const roomGame: MatchGame<RoomState, Script, { set: SetName; seconds?: number }, RoomView> = {
  id: "socket-says",
  version: 2,
  title: msg("Socket Says"),
  description: msg("Watch the pads, and repeat the growing sequence. One slip and you are out."),
  setup: ({ options: { set, seconds = ROOM.usualSeconds }, players }) =>
    withLatecomers({ set, round: 1, players: {}, leftMs: seconds * 1000 - TUNING.countdownMs }, players),
  start: "ready",
  phases: {
    ready: {
      ...PLAYING,
      seconds: TUNING.countdownMs / 1000,
      end: (context) => goOn(withLatecomers(withActs(context, context.acts), context.players), "show"),
    },
    show: {
      ...PLAYING,
      seconds: ({ state }) => showMs(state.round) / 1000,
      end: (context) => goOn(withActs(context, context.acts), "answer"),
    },
    answer: {
      ...PLAYING,
      seconds: ({ state }) => roomAnswerMs(state.round) / 1000,
      actions: {
        ...PLAYING.actions,
        answer({ state, player, value, refuse }) {
          if (!isStanding(state, player)) return refuse(NOT_STANDING);
          const isRead = Array.isArray(value) && value.length > 0;
          return isRead && value.every((symbol) => SETS[state.set].includes(symbol))
            ? value.slice(0, state.round + 1)
            : refuse(msg("An answer is a list of this game's symbols."));
        },
      },
      end: (context) => ({ state: judged(context, context.acts, new Set(context.players)), next: "result" }),
    },
    result: {
      seconds: ({ state }) => resultMs(state) / 1000,
      end({ state, content, players }) {
        const isOver = state.winner || standingIn(state).length === 0;
        if (isOver || state.leftMs <= 0 || state.round === content.length) return { state, next: "finish" };
        return { state: withLatecomers({ ...state, round: state.round + 1 }, players), next: "show" };
      },
    },
    finish: { seconds: ROOM.finishMs / 1000, end: ({ state }) => ({ state }) },
  },
  view(context) {
    const { state, content, phase, player, mine, isEnded, showsOnlyTop } = context;
    const { set, round, players } = state;
    const isJudged = phase === "result" || phase === "finish" || isEnded;
    const dropped = isJudged ? droppedIn(state) : [];
    const standing = standingIn(state);
    const listed = !showsOnlyTop ? Object.keys(players) : standing.length <= ROOM.named ? standing : [];
    const own = player === null ? undefined : players[player];
    const answered = new Set(
      player === null && phase === "answer" ? context.acts.map((act) => act.player) : [],
    );
    return {
      set,
      round,
      sequence: phase === "show" || isJudged ? sequenceOf(set, content, round) : undefined,
      standing: standing.length,
      entrants: Object.keys(players).length,
      dropped: { count: dropped.length, players: showsOnlyTop ? [] : dropped.slice(0, ROOM.named) },
      winner: state.winner,
      me: own && ownPart(context, own, isEnded ? [] : mine),
      players:
        player === null
          ? listed.map((id) => {
              const { times, outIn } = must(players[id]);
              return { id, score: times.length, outIn, hasAnswered: answered.has(id) };
            })
          : undefined,
    };
  },
  scores: ({ state }) =>
    Object.fromEntries(Object.entries(state.players).map(([id, { times }]) => [id, times.length])),
  bot: ({ phase, view, previous, random }) =>
    phase === "answer" && view.me && !view.me.failure && previous?.sequence
      ? [botAnswer(view, previous.sequence, random)]
      : [],
};
