import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  line,
  listOf,
  listQuery,
  optional,
  type SocketRequests,
  whole,
} from "#platform/public/contract.ts";
import { type SeatEvents, seatRequests, standings } from "#play/public/contract.ts";
import { logInBody, loginReply, signUpBody, signUpReply } from "#site/public/contract.ts";
import { FAILURES, type Failure, GOALS, type Goal, OUTCOMES, type Outcome } from "./rules/game.ts";
import { MODES, type Mode, QUICK, type Twist } from "./rules/quick.ts";
import { HIGHEST_COUNTED } from "./rules/spread.ts";
import { SET_NAMES, type SetName } from "./rules/symbols.ts";

const set = choice(SET_NAMES);
const goal = z.preprocess(
  (input) =>
    GOALS.find((each) => typeof input === "string" && String(each) === input.trim().toLowerCase()) ?? input,
  z.literal(GOALS),
);

const nothing = z.object({});
const mode = optional(choice(MODES)).describe("standard by default");
const startInput = z
  .object({ set, mode, goal: optional(goal).transform((given) => given ?? "endless") })
  .refine((input) => input.mode !== "quick" || input.set === QUICK.set, {
    path: ["set"],
    error: msg("The quick mode has the classic symbols only."),
  });
const begun = z.object({ gameId: z.string() });
/** With it, a request that arrives late cannot touch the player's next game. */
const meantGame = optional(id);

/** What a client of the namespace may ask. */
export const requests = {
  signup: { admitsOutsiders: true, input: signUpBody, reply: signUpReply },
  login: { admitsOutsiders: true, input: logInBody, reply: loginReply },
  logout: { admitsOutsiders: true, input: nothing, reply: nothing },
  "game:start": { access: "user", input: startInput, reply: begun },
  "daily:start": { access: "user", input: nothing, reply: begun },
  "duel:create": { access: "user", input: startInput, reply: z.object({ code: z.string() }) },
  "duel:join": {
    access: "user",
    input: z.object({ code: id.overwrite((text) => text.replace(/[\s-]/g, "").toUpperCase()) }),
    reply: begun,
  },
  "game:begin": { access: "session", input: z.object({ gameId: id }), reply: nothing },
  "game:answer": {
    access: "session",
    input: z.object({ round: whole(1, 1000), text: line().max(4000), gameId: meantGame }),
    reply: z.object({ correct: z.boolean(), score: z.int() }),
  },
  "game:quit": { access: "session", input: z.object({ gameId: meantGame }), reply: nothing },
  ...seatRequests,
  scores: { access: "user", input: z.object({ set, mode }), reply: standings },
  "admin:delete-player": {
    access: "admin",
    input: z.object({ username: id }),
    reply: z.object({ username: z.string() }),
  },
} satisfies SocketRequests;
export type Requests = typeof requests;

/** What every event of a game carries. */
export interface About {
  gameId: string;
  set: SetName;
  goal: Goal;
  /** Only for the quick mode. */
  mode?: Mode;
  /** In a room's game: how many are still in. */
  standing?: number;
}

export interface GameOver extends About {
  score: number;
  outcome: Outcome;
  best: number;
  /** The right answer to the last round. */
  expected: string[];
  failure?: Failure;
  gave?: string[];
  /** They have won a room's game. */
  isLastStanding?: true;
  opponent?: { username: string; score: number; failure?: Failure };
}

/** The events of the namespace that the server sends. `leftMs` is what remains of the phase, which is less after a reconnection. */
export interface ServerEvents extends SeatEvents {
  welcome(payload: { message: string }): void;
  "prompt:login"(payload: object): void;
  "prompt:menu"(payload: {
    sets: readonly SetName[];
    instructions: string;
    user: { id: string; username: string; role: string; guest: boolean };
    /** Whether the events of a game in progress follow. */
    playing: boolean;
    lastGame?: GameOver;
    /** The id of an attempt that waits for `game:begin`. */
    waiting?: string;
  }): void;
  "duel:waiting"(payload: About & { code: string; leftMs: number }): void;
  countdown(payload: About & { leftMs: number }): void;
  round(
    payload: About & {
      round: number;
      twist?: Twist;
      sequence: string[];
      showMs: number;
      answerMs: number;
      leftMs: number;
    },
  ): void;
  clear(payload: About & { round: number; twist?: Twist; leftMs: number; answered: boolean }): void;
  opponent(payload: { username: string; state: "joined" | "thinking" | "answered" | "left" }): void;
  "game:over"(payload: GameOver): void;
  /** In a room's game: the host has stopped the clock. The phase is told again when it goes on. */
  paused(payload: About): void;
}

export type Payload<Event extends keyof ServerEvents> = Parameters<ServerEvents[Event]>[0];

/** What a player hears on the site's own namespace. */
export interface SaysNews {
  "socket-says:finished": { gameId: string };
}

export const spreadQuery = z.object({ set: optional(set).transform((given) => given ?? "classic"), mode });
export const spread = z.object({
  bests: z
    .array(z.int())
    .describe(
      `How many other players' best is 1 round, 2 rounds, and so on up to ${HIGHEST_COUNTED} or more`,
    ),
});

export const gamesQuery = listQuery(["date"], "desc");

export const game = z
  .object({
    id: z.string(),
    date,
    set: z.enum(SET_NAMES),
    goal: z.literal(GOALS),
    mode: z.enum(MODES),
    rulesVersion: z.int().optional().describe("Of the quick mode"),
    contestId: z
      .string()
      .nullable()
      .describe(
        "The event that it is an attempt in. Until such a game is over, it has no players or sequence",
      ),
    sequence: z.array(z.string()),
    players: z.array(
      z.object({
        userId: z.string().nullable(),
        username: z.string(),
        score: z.int(),
        outcome: z.enum(OUTCOMES),
        times: z.array(z.int()).describe("The milliseconds that each completed round's answer took"),
        failure: z.enum(FAILURES).optional(),
        gave: z.array(z.string()).optional().describe("The wrong answer"),
      }),
    ),
  })
  .meta({ id: "SaysGame" });
export type GameView = z.output<typeof game>;
export const gameList = listOf(game);
