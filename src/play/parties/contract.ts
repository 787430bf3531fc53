import { z } from "zod";
import {
  date,
  id,
  line,
  listOf,
  listQuery,
  optional,
  type SocketRequests,
  whole,
} from "#platform/public/contract.ts";
import { column, result } from "../contests/contract.ts";
import type { LiveRow, Positions } from "../spectators.ts";
import { readCode } from "./rules/code.ts";
import { LIMITS } from "./rules/limits.ts";

const format = id.overwrite((text) => text.toLowerCase());
const roundFields = {
  options: optional(z.record(z.string(), z.unknown())),
  seconds: optional(whole(LIMITS.roundSeconds.min, LIMITS.roundSeconds.max)),
};
export const roundBody = z.object({
  format: optional(format).describe("Without one, the round is the first of the playlist"),
  ...roundFields,
});
export type RoundForm = z.output<typeof roundBody>;

const playlist = optional(z.array(z.object({ format, ...roundFields })).max(LIMITS.playlist));
const admitGuests = optional(z.boolean()).describe(
  "Staff only. Lets the code admit guests where sign-up needs a code or is closed",
);
export const newPartyBody = z.object({ admitGuests, playlist });
export type NewParty = z.output<typeof newPartyBody>;
export const partyEditBody = newPartyBody.extend({
  locked: optional(z.boolean()),
  hostId: optional(id),
  origin: optional(line().max(300)).describe("For the links and the QR code: one of the party's addresses"),
});
export type PartyEdit = z.output<typeof partyEditBody>;

export const addressList = z.object({
  items: z.array(
    z.object({
      origin: z.string(),
      network: z.string().nullable().describe("The name of the machine's interface"),
    }),
  ),
});

const ONLY_ACCENTS = /^[\p{M}\s\p{Default_Ignorable_Code_Point}\u2800]+$/u;
export const joinBody = z.object({
  code: id.min(1).overwrite(readCode),
  nickname: optional(
    line()
      .overwrite((text) => text.replace(/\s+/g, " "))
      .max(LIMITS.nickname)
      .refine(
        (text) => !ONLY_ACCENTS.test(text.normalize("NFKC")),
        "A nickname needs a letter, a digit or a sign.",
      ),
  ),
});
export type JoinForm = z.output<typeof joinBody>;
export const briefQuery = z.object({
  brief: optional(z.stringbool({ error: "brief must be true or false." })).describe(
    "Only the last round has standings, and all but the host get only the leaders' rows and their own",
  ),
});
export const playerParams = z.object({ id, userId: id });

const player = z
  .object({
    userId: z.string(),
    nickname: z.string(),
    points: z.int(),
    place: z.int().describe("Equal points share one"),
    connected: z.boolean(),
  })
  .meta({ id: "PartyPlayer" });
export type PlayerView = z.output<typeof player>;

const roundRow = z
  .object({
    place: z.int(),
    user: z.object({ id: z.string(), username: z.string() }),
    nickname: z.string(),
    result,
    attempts: z.int(),
    link: z.string().nullable().describe("The game's page, once the round is final"),
    playing: z.boolean(),
    scored: z.boolean().describe("false for a result of nothing"),
    points: z.int().describe("0 until the round is final"),
  })
  .meta({ id: "RoundStanding" });
export type RoundRow = z.output<typeof roundRow>;

const plannedRound = z.object({
  format: z.string(),
  options: z.record(z.string(), z.unknown()),
  seconds: z.int(),
  title: z.string().describe("The format's"),
});
export type PlannedRound = z.output<typeof plannedRound>;

const round = plannedRound
  .extend({
    id: z.string().describe("The contestId of its games"),
    matchId: z
      .string()
      .nullable()
      .describe("Where the room shares one game. That ends the round, so endsAt is only a limit"),
    hasReport: z.boolean().describe("Its match has one, for the host"),
    number: z.int(),
    feature: z.string(),
    rules: z.string().describe("In a sentence"),
    columns: z.array(column),
    goal: z.int().nullable().describe("The score of a perfect game, where there is one"),
    knockout: z.boolean().describe("Last one standing: a player who is no longer playing is out"),
    worth: z.int().describe("The points for first place"),
    status: z.enum(["running", "ended"]),
    final: z.boolean().describe("Its points have been given. That can take a few seconds after its end"),
    startsAt: date,
    endsAt: date,
    standings: z.array(roundRow).describe("Best first"),
  })
  .meta({ id: "PartyRound" });
export type RoundView = z.output<typeof round>;

const STATUSES = ["lobby", "playing", "ended"] as const;

export const party = z
  .object({
    id: z.string(),
    code: z.string(),
    joinUrl: z.string(),
    screenUrl: z.string().describe("Its last part is the screen's token"),
    hostId: z.string(),
    hostName: z.string(),
    hostAway: z.boolean().describe("For two minutes, so that any player may take over"),
    status: z.enum(STATUSES),
    locked: z.boolean(),
    admitGuests: z.boolean(),
    createdAt: date,
    now: date.describe("The server's clock"),
    playlist: z.array(plannedRound).describe("The rounds still to come"),
    playerCount: z.int().describe("Even where `players` holds only some of them"),
    players: z.array(player).describe("Best first, and then as they joined"),
    rounds: z.array(round),
  })
  .meta({ id: "Party" });
export type PartyView = z.output<typeof party>;

/** The party, with the round's own fields beside it. */
export const roundReply = round.extend({ party });
export const joinReply = z.object({
  party,
  userId: z.string().describe("The caller's"),
  token: z.string().optional().describe("For a caller who was not logged in, and is now a guest"),
  deviceToken: z.string().optional(),
});

export const partiesQuery = listQuery(["date"], "desc");
export const partyList = listOf(
  z.object({
    id: z.string(),
    date,
    status: z.enum(STATUSES),
    code: z.string(),
    hosting: z.boolean(),
    seat: z.enum(["playing", "watching", "left", "removed"]),
    nickname: z.string().nullable(),
    points: z.int(),
    rounds: z.int(),
  }),
);
export type PartySummary = z.output<typeof partyList>["items"][number];

const progress = z
  .record(z.string().max(20), z.number())
  .refine((figures) => Object.keys(figures).length <= 8, "At most 8 figures.");

const position = z.array(z.int32()).max(6);

export const requests = {
  "party:watch": {
    admitsOutsiders: true,
    input: z.object({
      partyId: optional(id),
      brief: optional(z.boolean()).describe("Leaves out the standings of all but the last round"),
    }),
    reply: z.object({ party }),
  },
  "party:progress": {
    isVolatile: true,
    admitsOutsiders: true,
    input: z.object({ progress }),
    reply: z.object({}),
  },
  "party:position": {
    isVolatile: true,
    admitsOutsiders: true,
    input: z.object({ position }),
    reply: z.object({}),
  },
} satisfies SocketRequests;
export type PartyRequests = typeof requests;

export interface Live {
  partyId: string;
  round: number;
  playerCount: number;
  finishedCount: number;
  /** Best first: everyone for a screen, and the leaders for a phone. */
  players: LiveRow[];
}

export interface LivePlace {
  partyId: string;
  round: number;
  row: LiveRow;
}

/** One player's rows in a party's table and in its last round, where they have them. */
export interface OwnRows {
  partyId: string;
  player?: PlayerView;
  standing?: RoundRow;
}

export interface PartyPositions {
  partyId: string;
  players: Positions;
}

/** What the server sends to the sockets that watch a party. */
export interface PartyNews {
  "party:changed": PartyView;
  /** To a player, just before each `party:changed`, which holds only the leaders. */
  "party:own": OwnRows;
  "party:live": Live;
  /** To a player, when their own row of the live standings changes. */
  "party:place": LivePlace;
  "party:positions": PartyPositions;
  /** To a player who has left or was removed, and no longer watches. */
  "party:left": { partyId: string; removed: boolean };
}
