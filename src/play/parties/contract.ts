import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  language,
  line,
  listOf,
  listQuery,
  optional,
  type SocketRequests,
  translatable,
  whole,
} from "#platform/public/contract.ts";
import { column, result } from "../contests/contract.ts";
import type { LiveRow, Positions } from "../spectators.ts";
import { readCode } from "./rules/code.ts";
import { LIMITS } from "./rules/limits.ts";
import { REACTIONS, type Reaction } from "./rules/reactions.ts";
import { TEAMS } from "./rules/teams.ts";

const format = id.overwrite((text) => text.toLowerCase());
const roundFields = {
  options: optional(z.record(z.string(), z.unknown())),
  seconds: optional(whole(LIMITS.roundSeconds.min, LIMITS.roundSeconds.max)),
  practice: optional(z.boolean()).describe("The round has places, and gives no points"),
};
export const roundBody = z.object({
  format: optional(format).describe(
    "Without one, the round is the playlist's first that can be played now, and those before it are dropped",
  ),
  ...roundFields,
  briefing: optional(z.boolean()).describe(
    "The round waits, with the status `briefing`, until the host starts it. Send it for a format that is not in `briefed`",
  ),
});
export type RoundForm = z.output<typeof roundBody>;

const NICKNAMES = ["chosen", "generated"] as const;
const RANKINGS = ["all", "top"] as const;

export const playlistRound = z.object({ format, ...roundFields });
const playlist = optional(z.array(playlistRound).max(LIMITS.playlist));
export const newPartyBody = z.object({
  playlist,
  admitGuests: optional(z.boolean()).describe(
    "Staff only. Lets the code admit guests where sign-up needs a code or is closed",
  ),
  groupId: id
    .nullish()
    .describe("One of the host's groups, for which alone the party then is. null opens it to all"),
  teams: optional(
    whole(0, LIMITS.teams.max).refine((count) => count !== 1, msg("teams must be 0, or from 2 to 12.")),
  ).describe("Deals the room into 2 to 12 even teams, afresh each time that it is sent. 0 ends the teams"),
  teamChoice: optional(z.boolean()).describe("Players may change their own team between rounds"),
  nicknames: optional(choice(NICKNAMES)).describe(
    "`generated` gives every player a friendly name, at once, unless the host has named them",
  ),
  ranking: optional(choice(RANKINGS)).describe(
    "With `top`, the screen and the players get only the first five, and each player their own place",
  ),
  allowRudeWords: optional(z.boolean()).describe("For adults: in nicknames, and in what players write"),
  reactions: optional(z.boolean()).describe("On, unless this turns them off"),
  inviteSignUp: optional(z.boolean()).describe("false keeps the pages from inviting guests to sign up"),
  language: optional(language).describe(
    "Of the big screen and the games' built-in words. At first it is the host's own",
  ),
});
export type NewParty = z.output<typeof newPartyBody>;
export const partyEditBody = newPartyBody.extend({
  locked: optional(z.boolean()),
  curtain: optional(z.boolean()).describe("Hides everything on the big screen, until it is false again"),
  hostId: optional(id),
  origin: optional(line().max(300)).describe("For the links and the QR code: one of the party's addresses"),
});
export type PartyEdit = z.output<typeof partyEditBody>;
export const againBody = z.object({ playlist });
export type AgainForm = z.output<typeof againBody>;

export const addressList = z.object({
  items: z.array(
    z.object({
      origin: z.string(),
      network: z.string().nullable().describe("The name of the machine's interface"),
    }),
  ),
});

const ONLY_ACCENTS = /^[\p{M}\s\p{Default_Ignorable_Code_Point}\u2800]+$/u;
const code = id.min(1).overwrite(readCode);
const nickname = line()
  .overwrite((text) => text.replace(/\s+/g, " "))
  .max(LIMITS.nickname)
  .refine(
    (text) => !ONLY_ACCENTS.test(text.normalize("NFKC")),
    msg("A nickname needs a letter, a digit or a sign."),
  );
export const joinBody = z.object({
  code,
  nickname: optional(nickname).describe(
    "Ignored where nicknames are generated, or the host has named the caller",
  ),
});
export type JoinForm = z.output<typeof joinBody>;
export const briefQuery = z.object({
  brief: optional(z.stringbool({ error: msg("brief must be true or false.") })).describe(
    "Only the last round has standings, and all but the host get only the leaders' rows and their own",
  ),
});
export const playerParams = z.object({ id, userId: id });
export const playerEditBody = z.object({
  nickname: optional(nickname).describe("Host only. The player cannot change it afterwards"),
  hideName: optional(z.boolean()).describe("Host only. Likewise, with a generated name"),
  teamId: optional(id).describe("The host's to set, and with `teamChoice` the player's own between rounds"),
});
export type PlayerEdit = z.output<typeof playerEditBody>;

export const doorQuery = z.object({ code });
export const door = z.object({
  nicknames: z.enum(NICKNAMES).describe("With `generated`, do not ask for one"),
  locked: z.boolean(),
  inviteSignUp: z.boolean(),
  claimable: z
    .array(z.object({ userId: z.string(), nickname: z.string() }))
    .describe("The latest 100 guests who are not connected, and whose seat another browser can claim"),
});
export type Door = z.output<typeof door>;

const claimNumber = z.int().describe("Two digits, which the phone and the host both see");
export const claimBody = z.object({
  code,
  nickname: nickname.describe("The seat's"),
  key: optional(line().max(100)).describe(
    "From the first reply. Send it every two seconds, until the host has decided",
  ),
});
export type ClaimForm = z.output<typeof claimBody>;
export const claimParams = z.object({ id, claimId: id });
export const verdictBody = z.object({ approved: z.boolean() });

const arrival = z.object({
  userId: z.string(),
  nickname: z.string(),
  connected: z.boolean(),
  teamId: z.string().nullable().describe("null while the party has no teams"),
  ready: z.boolean().optional().describe("During a briefing: they have tapped Ready"),
});
const player = arrival
  .extend({ points: z.int(), place: z.int().describe("Equal points share one") })
  .meta({ id: "PartyPlayer" });
export type PlayerView = z.output<typeof player>;

const team = z
  .object({
    id: z.string(),
    name: z.string(),
    colour: z.string().describe("A light one, as #rrggbb"),
    shape: z.enum(TEAMS.map(({ shape }) => shape)),
    points: z.int().describe("The sum of its `teamPoints` in the rounds"),
    place: z.int(),
    size: z.int(),
  })
  .meta({ id: "PartyTeam" });
export type TeamView = z.output<typeof team>;

const problem = z
  .object({
    code: z
      .string()
      .describe(
        "parties/too-few-players, parties/too-many-players, contests/switched-off, or the game's own",
      ),
    message: z.string(),
    sentences: z.array(translatable).describe("Of the message"),
  })
  .nullable()
  .describe("Why it cannot be played now: the refusal that starting it would get");
export type Problem = z.output<typeof problem>;
export const playableList = z.object({ items: z.array(z.object({ format: z.string(), problem })) });
export type PlayableList = z.output<typeof playableList>;

const roundRow = z
  .object({
    place: z.int().nullable().describe("null once a round in which nobody scored has ended"),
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

export const plannedRound = z.object({
  format: z.string(),
  options: z.record(z.string(), z.unknown()),
  seconds: z.int(),
  practice: z.boolean().describe("It gives no points"),
  title: z.string().describe("The format's"),
});
const playlistItem = plannedRound.extend({ problem });
export type PlannedRound = z.output<typeof playlistItem>;

const round = plannedRound
  .extend({
    id: z.string().describe("The contestId of its games"),
    matchId: z
      .string()
      .nullable()
      .describe(
        "Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit",
      ),
    liveRoomId: z.string().nullable().describe("Likewise, where that game is played in a live room"),
    hasReport: z.boolean().describe("Its match has one, for the host"),
    number: z.int(),
    feature: z.string().describe("Empty for a game that the site no longer has"),
    rules: z.string().describe("In a sentence"),
    rulesText: translatable,
    columns: z.array(column),
    goal: z.int().nullable().describe("The score of a perfect game, where there is one"),
    knockout: z.boolean().describe("Last one standing: a player who is no longer playing is out"),
    worth: z.int().describe("The points for first place"),
    status: z.enum(["briefing", "running", "ended"]),
    readyCount: z.int().describe("During the briefing: how many players have tapped Ready"),
    pausable: z.boolean().describe("false for a game that runs in the browser"),
    paused: z.boolean().describe("Its status stays `running`, and `endsAt` moves when it is resumed"),
    leftMs: z
      .int()
      .nullable()
      .describe("While it is paused, unless it is a match: the time that it has left"),
    skipped: z.boolean().describe("It ended with no standings and no points"),
    teamPoints: z
      .record(z.string(), z.int())
      .describe("Once it is final, by team: the mean points of the members who took part"),
    final: z.boolean().describe("Its points have been given. That can take a few seconds after its end"),
    startsAt: date.describe("During the briefing, this and `endsAt` are days away"),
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
    hostAway: z
      .boolean()
      .describe(
        "For two minutes, so that any player may take over. Never with a `groupId`, generated `nicknames` or the `ranking` `top`",
      ),
    status: z.enum(STATUSES),
    locked: z.boolean(),
    admitGuests: z.boolean(),
    groupId: z.string().nullable(),
    teamChoice: z.boolean(),
    nicknames: z.enum(NICKNAMES),
    ranking: z.enum(RANKINGS),
    allowRudeWords: z.boolean(),
    reactions: z.boolean(),
    inviteSignUp: z.boolean(),
    language: z.string().describe("Of the big screen and the games' built-in words"),
    curtain: z.boolean().describe("The big screen is to show nothing"),
    nextId: z
      .string()
      .nullable()
      .describe("The party in which this room plays again. Phones go there, and the screen connects anew"),
    createdAt: date,
    now: date.describe("The server's clock"),
    playlist: z
      .array(playlistItem)
      .describe("The rounds still to come. One with a `problem` will be skipped"),
    briefed: z.array(z.string()).describe("The formats that this room has played, and needs no briefing for"),
    teams: z.array(team).describe("Best first. Empty without teams"),
    playerCount: z.int().describe("Even where `players` holds only some of them"),
    players: z.array(player).describe("Best first, and then as they joined"),
    arrivals: z
      .array(arrival)
      .describe("For the host and the screen: the latest 100 players as they joined, whatever the `ranking`"),
    claims: z
      .array(z.object({ id: z.string(), userId: z.string(), nickname: z.string(), number: claimNumber }))
      .describe("For the host: seats that someone asks for from another browser"),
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

export const claimReply = joinReply.partial().extend({
  status: z.enum(["waiting", "refused", "approved"]).describe("Once approved, the rest is as after a join"),
  key: z.string(),
  number: claimNumber,
});
export type ClaimReply = z.output<typeof claimReply>;

export const partiesQuery = listQuery(["date"], "desc");
export const demoParty = z.object({ party: party.nullable().describe("null on a site without the demo") });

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
export const groupPartyList = listOf(
  z.object({
    id: z.string(),
    date,
    ended: z.boolean(),
    host: z.string().nullable().describe("The username"),
    rounds: z.int(),
    link: z
      .string()
      .nullable()
      .describe("Its page for a caller who has a seat, or else its door while it is on"),
  }),
);
export type PartySummary = z.output<typeof partyList>["items"][number];

const progress = z
  .record(z.string().max(20), z.number())
  .refine((figures) => Object.keys(figures).length <= 8, msg("At most 8 figures."));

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
  "party:react": {
    isVolatile: true,
    admitsOutsiders: true,
    input: z.object({ reaction: z.enum(REACTIONS) }),
    reply: z.object({}),
  },
} satisfies SocketRequests;
export type PartyRequests = typeof requests;

export interface Live {
  partyId: string;
  round: number;
  playerCount: number;
  finishedCount: number;
  /** Best first: everyone for a screen, unless the `ranking` is `top`, and the leaders for a phone. */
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

export interface PartyReactions {
  partyId: string;
  reactions: { userId: string; reaction: Reaction }[];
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
  /** To the screens, at most five every 250 ms. */
  "party:reactions": PartyReactions;
  /** To a player who has left or was removed, and no longer watches. */
  "party:left": { partyId: string; removed: boolean };
}
