import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  line,
  listOf,
  listQuery,
  moment,
  optional,
  schemaError,
  translatable,
  whole,
} from "#platform/public/contract.ts";
import { groupPerson } from "#site/public/contract.ts";
import { column, result, standingRow } from "../contests/contract.ts";
import { LIMITS, REPEATS } from "./rules/limits.ts";
import { NOTICE_KINDS } from "./rules/notices.ts";

export const STATUSES = ["upcoming", "open", "closed", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

const title = line().min(1, msg("Give it a title.")).max(LIMITS.title);

const fields = z.object({
  title,
  format: id.toLowerCase().describe("One of GET /api/formats"),
  options: optional(z.record(z.string(), z.unknown())),
  opensAt: optional(moment).describe("Now, by default"),
  closesAt: moment,
  attempts: optional(whole(1, LIMITS.attempts)).describe("For each player; 1 by default. The best counts"),
  prizes: optional(
    z
      .array(
        whole(
          0,
          LIMITS.prize,
          schemaError(
            msg("A prize must be a whole number from 0 to {most, number}.", { most: LIMITS.prize }),
          ),
        ),
      )
      .max(LIMITS.prizes),
  ).describe("Dollars for first place, second and so on. Only from an admin"),
  repeat: choice(REPEATS).nullish().describe("null ends the series"),
  official: optional(z.boolean()).describe("Puts it on the home page. Only from staff"),
  groupId: id
    .transform((given) => given || null)
    .nullish()
    .describe("A group that the caller leads, for which alone it then is. null opens it to all"),
});

export const newEventBody = fields;
export type NewEvent = z.output<typeof newEventBody>;
export const eventEditBody = fields.partial().extend({
  version: optional(z.int()).describe("Of the event that was edited; 409 if it has changed since"),
});
export type EventEdit = z.output<typeof eventEditBody>;

export const eventsQuery = listQuery(["closesAt"], "desc").extend({
  status: optional(choice(STATUSES)),
  official: optional(z.stringbool()),
  groupId: optional(id).describe(
    "Only that group's. Without it, those for everyone and for the caller's groups",
  ),
});
export type EventsQuery = z.output<typeof eventsQuery>;

export const entryParams = z.object({ id, userId: id });
export const admissionBody = z.object({ username: line().min(1, msg("Give a username.")).max(100) });
export const strikeBody = z.object({ reason: line().min(1, msg("Give a reason.")).max(200) });

const player = standingRow.shape.user;

export const event = z
  .object({
    id: z.string(),
    version: z.int(),
    title: z.string(),
    link: z.string(),
    format: z.string(),
    feature: z.string(),
    formatTitle: z.string(),
    gameText: translatable,
    options: z.record(z.string(), z.unknown()),
    rules: z.string().describe("In a sentence"),
    rulesText: translatable,
    columns: z.array(column).describe("The fields of a result"),
    opensAt: date,
    closesAt: date,
    leftMs: z.int().describe("Until it opens or, while it is open, until it closes, by the server's clock"),
    attempts: z.int(),
    prizes: z.array(z.int()),
    repeat: z.enum(REPEATS).nullable(),
    official: z.boolean(),
    groupId: z.string().nullable(),
    groupName: z.string().nullable().describe("null too once the group is deleted"),
    status: z.enum(STATUSES),
    closedEarly: z.boolean(),
    final: z.boolean().describe("The prizes are paid, and the trophies given"),
    begun: z.boolean().describe("Someone has played, so the format and its options are fixed"),
    holder: player.nullable(),
    players: z.int(),
    winners: z.array(player).describe("Those in first place, once it is final; at most three"),
    nextId: z.string().nullable().describe("The next of its series, once that has appeared"),
    mayChange: z.boolean().describe("Whether the caller may edit, close or cancel it"),
    mayReport: z.boolean().describe("Its game has a report, which the caller may read"),
    barsNewcomers: z
      .boolean()
      .describe("An account that signed up by itself after the opening must be let in"),
    tooNew: z.boolean().describe("The caller has such an account, and has not been let in"),
    mayAdmit: z.boolean().describe("Whether the caller may let newcomers in"),
    admitted: z.array(player).describe("The newcomers who were let in. Empty unless the caller may do that"),
    me: z
      .object({
        place: z
          .int()
          .nullable()
          .describe("null if it is struck, nobody has scored, or the event is cancelled"),
        result,
        attempts: z.int(),
        playing: z.string().nullable().describe("The page of the attempt in progress"),
        prize: z.int(),
        struckFor: z.string().nullable(),
      })
      .nullable()
      .describe("The caller's entry"),
  })
  .meta({ id: "Event" });
export type EventView = z.output<typeof event>;
export const eventList = listOf(event);

export const homeworkQuery = listQuery(["closesAt"], "desc");

const homeworkMark = z.object({
  state: z
    .enum(["done", "started", "missing", "struck", "excused"])
    .describe("started: no attempt was finished in time. excused: it closed before they joined"),
  result: result.nullable().describe("Of the best attempt"),
});
export type HomeworkMark = z.output<typeof homeworkMark>;

export const homework = listOf(
  event
    .pick({ id: true, title: true, link: true, closesAt: true, status: true, columns: true })
    .extend({ done: z.int(), due: z.int().describe("How many were to do it") }),
)
  .extend({
    rows: z.array(
      z.object({ user: groupPerson, marks: z.array(homeworkMark).describe("One for each of items") }),
    ),
  })
  .meta({ id: "Homework" });
export type Homework = z.output<typeof homework>;

const notice = z.object({
  id: z.string().describe("The same for as long as it says the same"),
  kind: z.enum(NOTICE_KINDS),
  text: z.string(),
  link: z.string(),
});
export type Notice = z.output<typeof notice>;
export const noticesReply = z.object({ notices: z.array(notice) });

const eventIds = z.array(id).max(LIMITS.eventsPerSeason);
export const newSeasonBody = z.object({
  title,
  eventIds: optional(eventIds).transform((given = []) => given),
});
export type NewSeason = z.output<typeof newSeasonBody>;
export const seasonEditBody = z.object({
  title: title.optional(),
  eventIds: optional(eventIds),
  version: optional(z.int()).describe("Of the season that was edited; 409 if it has changed since"),
});
export type SeasonEdit = z.output<typeof seasonEditBody>;
export const seasonsQuery = listQuery(["date"], "desc");

export const season = z
  .object({
    id: z.string(),
    version: z.int(),
    title: z.string(),
    link: z.string(),
    status: z.enum(["running", "ended"]),
    endedAt: date.nullable(),
    eventIds: z.array(z.string()).describe("In the order of their closing"),
    events: z.array(
      event.pick({ id: true, title: true, link: true, closesAt: true, status: true, final: true }),
    ),
  })
  .meta({ id: "Season" });
export type SeasonView = z.output<typeof season>;
export const seasonList = listOf(season);

export const seasonStandingsQuery = listQuery(["place"], "asc");
const seasonRow = z
  .object({
    place: z.int(),
    user: player,
    points: z.int(),
    places: z
      .array(z.int().nullable())
      .describe("For each of the season's events: the place that earned points"),
  })
  .meta({ id: "SeasonStanding" });
export type SeasonStanding = z.output<typeof seasonRow>;
export const seasonStandings = listOf(seasonRow);

export const trophiesQuery = listQuery(["date"], "desc");
const trophy = z
  .object({
    place: z.int(),
    title: z.string(),
    eventId: z.string().optional(),
    seasonId: z.string().optional(),
    link: z.string(),
    at: date,
    players: z.int().describe("How many played in the event, or won points in the season"),
    official: z.boolean().describe("Staff made the event official, or ran the season"),
  })
  .meta({ id: "Trophy" });
export type Trophy = z.output<typeof trophy>;
export const trophyList = listOf(trophy);
