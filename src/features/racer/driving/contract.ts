// Time trials. Replies link to three pages: `/tracks/:id`, `/racer/drives/:id` (a challenge) and `/racer/attempts/:id`.
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, date, id, line, listOf, listQuery, optional, whole } from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { faultOf } from "../rules/driving/inputs.ts";
import type { InputRun } from "../rules/driving/lap.ts";
import { MEDALS } from "../rules/driving/medals.ts";
import { HANDLINGS, LONGEST_DRIVE_TICKS } from "../rules/driving/tuning.ts";
import { EDITOR, LANES, PAINTS, WIDTHS } from "../rules/editor/layout.ts";
import { SCENERIES } from "../rules/maps.ts";

const CLASSES = ["house", "garage"] as const;
export type CarClass = (typeof CLASSES)[number];

const carClass = z.enum(CLASSES);
const medal = z.enum(MEDALS);
const perMedal = z.object({ bronze: z.int(), silver: z.int(), gold: z.int(), author: z.int() });
const pair = z.tuple([z.number(), z.number()]);
const surface = z.enum(["asphalt", "boost", "gravel", "ice", "grass"]);
const user = publicUser.pick({ id: true, username: true, nickname: true, image: true });
const versions = { version: z.int().describe("The track's"), physics: z.int().describe("Their version") };

const design = z
  .object({
    scenery: z.enum(SCENERIES),
    outline: z.array(pair.readonly()).readonly(),
    width: z.number(),
    verge: z.number(),
    checkpoints: z.array(z.number()).readonly(),
    patches: z
      .array(z.object({ surface, from: z.number(), to: z.number(), across: pair.readonly().optional() }))
      .readonly(),
    shortCuts: z.array(z.object({ from: z.number(), to: z.number(), width: z.number(), surface })).readonly(),
  })
  .describe("All that the simulation needs");

const coordinate = z
  .int()
  .min(EDITOR.margin)
  .max(EDITOR.field - EDITOR.margin);
const layout = z
  .object({
    scenery: z.enum(SCENERIES),
    width: z.literal(WIDTHS),
    points: z
      .array(
        z.object({
          x: coordinate,
          y: coordinate,
          surface: z.enum(PAINTS).describe("Of the stretch to the next point"),
          pad: z
            .object({
              at: z.int().min(0).max(100).describe("How far along that stretch"),
              lane: z.enum(LANES),
            })
            .optional(),
        }),
      )
      .min(EDITOR.points.least)
      .max(EDITOR.points.most)
      .describe("A closed loop, in metres with y downwards. The lap starts and ends at the first"),
  })
  .describe("A track as its maker drew it");

const ownBest = z.object({ timeMs: z.int(), driveId: z.string() }).nullable();

export const track = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.enum(["standard", "daily", "map", "user"]),
    lesson: z.string(),
    ...versions,
    points: z.array(pair.readonly()).describe("The centre line, in metres. The lap ends at the first point"),
    width: z.number(),
    tickRate: z.int(),
    medals: perMedal.describe("In milliseconds"),
    rewards: perMedal.describe("What each medal pays, once"),
    design,
    needs: z.int().describe("The medals on standard tracks that open it"),
    locked: z.boolean().describe("For the caller. The pages keep to it; the routes take any track"),
    medal: medal.nullable().describe("The caller's best"),
    best: z.object({ house: ownBest, garage: ownBest }).describe("The caller's"),
    endsAt: date.nullable().describe("When the next daily track takes this one's place"),
    maker: user.nullable().describe("Of a member's track"),
    layout: layout.nullable(),
    removed: z.boolean().describe("A member's track that has gone. Only what was begun on it still opens"),
  })
  .meta({ id: "Track" });
export type TrackView = z.output<typeof track>;
export const tracksQuery = listQuery(["position"], "asc", 100);
export const trackList = listOf(track).extend({
  medalsWon: z.int().describe("The caller's on these tracks, up to four on each"),
});
export type TrackList = z.output<typeof trackList>;

export const trackParams = z.object({
  id: id.describe("A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id"),
});
export const timeParams = trackParams.extend({ driveId: id });
export const medalParams = trackParams.extend({ medal: choice(MEDALS) });

export const classQuery = z.object({
  class: optional(choice(CLASSES)).transform((given) => given ?? "house"),
});
export const timesQuery = listQuery(["place"], "asc").extend({
  ...classQuery.shape,
  version: optional(whole(1, 1000)).describe("Of the track; by default today's"),
  physics: optional(whole(1, 1000)).describe("Of the physics; by default what that class drives with today"),
});
export type TimesQuery = z.output<typeof timesQuery>;

const time = z
  .object({
    place: z.int().describe("Equal times share one"),
    user,
    timeMs: z.int(),
    driveId: z.string(),
    model: z.string().nullable().describe("null for the house car"),
    date,
  })
  .meta({ id: "TrackTime" });
export type TimeView = z.output<typeof time>;
export const timeList = listOf(time);

export const rivals = z.object({
  best: time.nullable().describe("The caller's"),
  above: time.nullable().describe("The next quicker one; the slowest, for a caller with no time"),
  record: time.nullable(),
  nextMedal: medal.nullable().describe("null once the caller has all four"),
});
export type Rivals = z.output<typeof rivals>;

const car = z
  .object({
    model: z.string().nullable().describe("null for the house car"),
    urlImage: z.string().nullable(),
    engineLevel: z.int(),
    wheelsLevel: z.int(),
    turbo: z.int(),
    damage: z.int(),
    handling: z.enum(HANDLINGS).optional().describe("The house car has none, nor has a car of physics 1"),
  })
  .meta({ id: "DrivenCar" });
export type DrivenCar = z.output<typeof car>;

export const newDriveBody = z.object({
  track: optional(id).describe("Give one of track, attempt and race"),
  car: optional(id).describe("With a track: the model of a car in the garage. Without it, the house car"),
  attempt: optional(id).describe("The gameId of an attempt in an event or at a party"),
  race: optional(id).describe("A race that the caller waits in, for a qualifying lap in the house car"),
});
export type NewDrive = z.output<typeof newDriveBody>;

/** A drive stays good until it is sent, so a page keeps one through any number of restarts. */
export const newDrive = z.object({
  id: z.string(),
  track: z.string().describe("Its id"),
  ...versions,
  class: carClass,
  car: car.describe("As it is now. Later work on it does not change this drive"),
});
export type DriveView = z.output<typeof newDrive>;

const inputs = z
  .custom<InputRun[]>((given) => !faultOf(given), { error: ({ input }) => faultOf(input) })
  .meta({
    description:
      "Runs of [ticks, steer, pedals]: steer from -100 (left) to 100, pedals 1 for gas plus 2 for brake",
    type: "array",
    maxItems: LONGEST_DRIVE_TICKS,
    items: { type: "array", minItems: 3, maxItems: 3, prefixItems: Array(3).fill({ type: "integer" }) },
  });
export const inputsBody = z.object({ inputs });

export const newTrackBody = z.object({
  name: line().min(1, msg("Give the track a name.")).max(EDITOR.nameLength),
  layout,
  inputs,
});
export type NewTrack = z.output<typeof newTrackBody>;

export const userTracksQuery = listQuery(["date"], "desc", 12).extend({
  q: optional(line().max(100)).describe("Words of the name"),
  maker: optional(id).describe("A member's id"),
});
export type UserTracksQuery = z.output<typeof userTracksQuery>;

const userTrack = z
  .object({
    id: z.string(),
    name: z.string(),
    maker: user.nullable(),
    date,
    layout,
    medals: perMedal.describe("In milliseconds"),
    medal: medal.nullable().describe("What the caller's best is good for"),
    best: ownBest.describe("The caller's, in the house car"),
  })
  .meta({ id: "UserTrack" });
export type UserTrackSummary = z.output<typeof userTrack>;
export const userTrackList = listOf(userTrack);

export const driveResult = z
  .object({
    finished: z.boolean(),
    timeMs: z.int().nullable(),
    splits: z.array(z.int()).describe("At each checkpoint that was passed, and at the line"),
    medal: medal.nullable().describe("The best that this lap is good for. null unless it is ranked"),
    reward: z.int().describe("What this drive paid, when it was first sent"),
    ranked: z.boolean(),
    reason: z
      .enum(["unfinished", "too-early", "copied", "too-late"])
      .nullable()
      .describe("Why it is not ranked. too-early: it came less than timeMs after its POST"),
    newMedals: z.array(medal).describe("Those that the player did not have"),
    rewardWaiting: z.int().describe("With a guest's new medal: what all their medals will pay on signing up"),
    opened: z.array(z.string()).describe("The ids of the tracks that they opened"),
    improved: z.boolean().describe("The player's best on the board, in the attempt, or in qualifying"),
    place: z.int().nullable().describe("Of the player's best on the track's board, at that moment"),
    pace: z
      .number()
      .nullable()
      .describe("For a qualifying lap, the share of pace that it is worth: up to 0.02"),
  })
  .meta({ id: "DriveResult" });
export type DriveResult = z.output<typeof driveResult>;

export const ghost = z
  .object({
    driveId: z.string().nullable().describe("null for a medal's ghost"),
    track: z.string(),
    ...versions,
    class: carClass,
    car,
    user: user.nullable(),
    ranked: z.boolean(),
    stepMs: z.number().describe("The first position is at the start, and each next one this much later"),
    positions: z.array(z.tuple([z.number(), z.number(), z.number()])).describe("[x, y, heading in radians]"),
    splits: z.array(z.int()),
    timeMs: z.int().nullable().describe("null if the lap was not finished"),
  })
  .meta({ id: "Ghost" });
export type GhostView = z.output<typeof ghost>;

export const attempt = z
  .object({
    id: z.string(),
    contestId: z.string(),
    track: z.string().describe("Its id"),
    user: user.nullable(),
    over: z.boolean(),
    leftMs: z.int().describe("Until its window closes, by the server's clock"),
    laps: z.int().describe("That counted"),
    best: ownBest,
  })
  .meta({ id: "TimeTrialAttempt" });
export type AttemptView = z.output<typeof attempt>;
