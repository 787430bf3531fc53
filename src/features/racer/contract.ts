import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  idParams,
  line,
  listOf,
  listQuery,
  optional,
  type SocketRequests,
  whole,
} from "#platform/public/contract.ts";
import { PARTS } from "./rules/cars.ts";
import { QUICK_RACE, RACE_KINDS } from "./rules/driven.ts";
import type { InputRun } from "./rules/driving/inputs.ts";
import { MAP_DEFAULTS, SCENERIES } from "./rules/maps.ts";
import { STYLES, TUNING } from "./rules/tuning.ts";

const MOST_MONEY = 1_000_000_000;
const MOST_RESPECT = 100_000;
const STATUSES = ["waiting", "running", "finished", "cancelled"] as const;

const name = line()
  .max(60, msg("A name has at most 60 characters."))
  .regex(/[\p{L}\p{N}]/u, msg("A name needs a letter or a digit."));

const level = whole(1, 10, msg("The level must be a whole number from 1 to 10."));
const perPlace = (each: ReturnType<typeof whole>) =>
  z.array(each).length(TUNING.paidPlaces, msg("Give five numbers, first place first."));

export const modelParams = z.object({ model: line().max(300) });

export const newCarBody = z.object({
  model: name,
  price: whole(1, MOST_MONEY, msg("The price must be a whole number from 1 to 1,000,000,000.")),
  engineLevel: whole(1, 10, msg("The engine must be a whole number from 1 to 10.")),
  wheelsLevel: whole(1, 10, msg("The wheels must be a whole number from 1 to 10.")),
  turbo: whole(0, 100, msg("The turbo must be a whole number from 0 to 100.")),
  levelRequired: optional(level).transform((given) => given ?? 1),
  imageId: optional(id).describe("An upload from POST /api/images; without one the car is drawn"),
});
export type NewCar = z.output<typeof newCarBody>;

export const editedCarBody = newCarBody.extend({
  imageId: optional(id).describe("A new picture, from POST /api/images; without one the car keeps its own"),
  drawn: optional(z.boolean()).describe("Draws the car from its name, in place of its picture"),
});
export type EditedCar = z.output<typeof editedCarBody>;

export const newMapBody = z.object({
  name,
  prizes: perPlace(whole(0, MOST_MONEY, msg("A prize must be a whole number from 0 to 1,000,000,000."))),
  respectGiven: perPlace(whole(0, MOST_RESPECT, msg("Respect must be a whole number from 0 to 100,000."))),
  damageToTake: whole(0, TUNING.brokenAt, msg("The damage must be a whole number from 0 to 100.")),
  levelRequired: optional(level).transform((given) => given ?? MAP_DEFAULTS.levelRequired),
  laps: optional(whole(1, 10, msg("The laps must be a whole number from 1 to 10."))).transform(
    (given) => given ?? MAP_DEFAULTS.laps,
  ),
  twistiness: optional(whole(0, 100, msg("The twistiness must be a whole number from 0 to 100."))).transform(
    (given) => given ?? MAP_DEFAULTS.twistiness,
  ),
  scenery: optional(choice(SCENERIES)).transform((given) => given ?? MAP_DEFAULTS.scenery),
});

export const styleBody = z.object({ style: optional(choice(STYLES)) });
export const joinBody = styleBody.extend({ car: name.describe("The model of one of the driver's cars") });
export const newRaceBody = joinBody.extend({
  map: name.describe("The map's name"),
  live: optional(z.boolean()).describe("Its drivers take the wheel themselves, all at the same time"),
});
export const drivenRaceBody = z.object({
  car: optional(name).describe("The model of one of the driver's cars. Without it, their best for the map"),
});
export const raceInputsBody = z.object({
  inputs: z
    .custom<InputRun[]>((given) => !QUICK_RACE.faultOf(given), {
      error: ({ input }) => QUICK_RACE.faultOf(input),
    })
    .meta({
      description:
        "Runs of [ticks, steer, pedals] from the first light: steer from -100 (left) to 100, pedals 1 for gas plus 2 for brake plus 4 for the assists",
      type: "array",
      maxItems: QUICK_RACE.mostInputs,
      items: { type: "array", minItems: 3, maxItems: 3, prefixItems: Array(3).fill({ type: "integer" }) },
    }),
});
export const raceInputs = z.object({ inputs: z.array(z.tuple([z.int(), z.int(), z.int()])) });
export const priceBody = z.object({
  price: optional(whole(0, Number.MAX_SAFE_INTEGER)).describe(
    "The price that the driver saw. Any other gets 409 racer/price-changed",
  ),
});
export const upgradeBody = priceBody.extend({
  part: choice(PARTS),
  to: optional(whole(0, 100)).describe("The level after the step, so that a repeated request buys only one"),
});

export const shopQuery = listQuery(["model", "price", "level", "engine", "wheels", "turbo"], "desc").extend({
  q: optional(line().max(100)).describe("Part of the model"),
  only: optional(choice(["unlocked", "affordable"])).describe(
    "Those open at the driver's level, or also within their money",
  ),
});
export type ShopQuery = z.output<typeof shopQuery>;
export const garageQuery = listQuery(["date", "model", "price"], "desc");
export const mapsQuery = listQuery(["name", "level"], "desc");
export const jobsQuery = listQuery(["busyHours", "money", "name"], "asc");
export const racesQuery = listQuery(["date"], "desc").extend({ status: optional(choice(STATUSES)) });

const stats = z.object({ engineLevel: z.int(), wheelsLevel: z.int(), turbo: z.int() });
const model = stats.extend({ model: z.string(), urlImage: z.string() });
const car = model.extend({ id: z.string(), price: z.int(), levelRequired: z.int(), dateCreated: date });

export const shopCar = car.extend({ owned: z.boolean(), locked: z.boolean() }).meta({ id: "ShopCar" });
export type ShopCarView = z.output<typeof shopCar>;
export const shopList = listOf(shopCar);

const nextStep = z.object({ to: z.int(), cost: z.int() }).nullable();
export const ownedCar = car
  .extend({
    damage: z.int(),
    repairCost: z.int(),
    salePrice: z.int(),
    upgrades: z.object({ engine: nextStep, wheels: nextStep, turbo: nextStep }).describe("null at the cap"),
    caps: stats,
  })
  .meta({ id: "OwnedCar" });
export type OwnedCarView = z.output<typeof ownedCar>;
export const garageList = listOf(ownedCar);

export const raceMap = z
  .object({
    id: z.string(),
    name: z.string(),
    prizes: z.array(z.int()),
    respectGiven: z.array(z.int()),
    damageToTake: z.int(),
    levelRequired: z.int(),
    laps: z.int(),
    twistiness: z.int(),
    scenery: z.enum(SCENERIES),
    track: z
      .array(z.object({ x: z.number(), y: z.number() }))
      .describe("A closed course in a field of 1000 by 620"),
  })
  .meta({ id: "RaceMap" });
export type MapView = z.output<typeof raceMap>;
export const mapList = listOf(raceMap);

const offeredMap = raceMap.extend({ locked: z.boolean() });
export type OfferedMap = z.output<typeof offeredMap>;
export const offeredMapList = listOf(offeredMap);

export const raceForm = z.object({
  maps: z.array(offeredMap),
  cars: z.array(ownedCar),
});
export type RaceForm = z.output<typeof raceForm>;

export const formLimits = z.object({
  schema: z.record(z.string(), z.unknown()).describe("Of the body, as JSON Schema"),
});

const entrant = z.object({
  userId: z.string().nullable().describe("null for a house driver or a deleted player"),
  username: z.string(),
  house: z.boolean(),
  car: model.extend({ damage: z.int() }),
  style: z.enum(STYLES),
  qualifying: z
    .object({ timeMs: z.int(), pace: z.number().describe("The share that it adds, up to 0.02") })
    .optional()
    .describe("The best qualifying lap, if one was driven"),
});
export type EntrantView = z.output<typeof entrant>;

const placing = z.object({
  place: z.int(),
  seat: z.int().describe("The index in users"),
  username: z.string(),
  house: z.boolean(),
  model: z.string(),
  time: z.number().nullable().describe("Seconds. null if a car that was driven did not finish"),
  laps: z.array(z.number()).optional().describe("The seconds of each lap, in a race that was driven"),
  prize: z.int(),
  respect: z.int(),
  damage: z.int(),
});
export type Placing = z.output<typeof placing>;

export const raceSummary = z
  .object({
    id: z.string(),
    link: z.string(),
    dateCreated: date,
    status: z.enum(STATUSES).describe("A simulated race is never running"),
    kind: z.enum(RACE_KINDS).describe("driven: a Quick Race that its driver drives"),
    live: z.boolean(),
    laps: z.int().describe("The map's, but two or three in a race that is driven or live"),
    creator: z.string(),
    map: raceMap,
    users: z.array(entrant),
    ranking: z.array(placing),
    showLeftMs: z.int().describe("How much longer the race is on show; 0 before and after"),
  })
  .meta({ id: "RaceSummary" });
export type RaceSummary = z.output<typeof raceSummary>;
export const raceList = listOf(raceSummary);

export const race = raceSummary
  .extend({
    creatorId: z.string().nullable(),
    rematchId: z.string().nullable(),
    void: z.boolean().describe("It was cancelled after its start, through no fault of its drivers"),
    start: z
      .object({
        version: z.int().describe("Of the rules"),
        laps: z.int(),
        seed: z.int(),
        skills: z.array(z.number()).describe("Of each car's bot: 0 is a beginner, and 1 an expert"),
        graceSeconds: z.int().describe("How long the others have once the winner is home"),
      })
      .nullable()
      .describe(
        "Once a race that is driven or live has started. Its users are then in the order of the grid",
      ),
    replay: z
      .array(z.object({ splits: z.array(z.int()), spins: z.array(z.int()) }))
      .describe(
        "For each of a simulated race's users: the milliseconds at the end of each sector, and the sectors with a spin",
      ),
  })
  .meta({ id: "Race" });
export type RaceView = z.output<typeof race>;

export const job = z
  .object({ id: z.string(), name: z.string(), money: z.int(), busyHours: z.number() })
  .meta({ id: "Job" });
export type Job = z.output<typeof job>;
export const jobList = listOf(job);

export const driver = z
  .object({
    username: z.string(),
    money: z.int(),
    respect: z.int(),
    level: z.int(),
    nextLevelAt: z.int(),
    rank: z.int().describe("Equal respect shares one"),
    busyUntil: date.nullable(),
    job: job.extend({ leftMs: z.int() }).nullable(),
    waitingIn: z
      .object({ raceId: z.string(), model: z.string(), isRunning: z.literal(true).optional() })
      .nullable(),
    racesLeftToday: z.int().describe("Of those that count"),
    friendlies: z
      .array(z.array(z.string()))
      .describe("The rivals' ids, in each of today's friendlies that paid in full"),
    onShow: z
      .array(z.object({ raceId: z.string(), leftMs: z.int(), prize: z.int(), respect: z.int() }))
      .describe("What races that are still on show have paid, for a page that does not want to give it away"),
  })
  .meta({ id: "Driver" });
export type DriverView = z.output<typeof driver>;

export const profile = driver.extend({ recentRaces: z.array(raceSummary) });

/** What the server sends to a driver's sockets, and to those that watch a race. */
export interface RacerNews {
  "race:changed": RaceView;
  "driver:changed": object;
}

export const requests = {
  "race:watch": { access: "user", input: idParams, reply: z.object({ race }) },
} satisfies SocketRequests;
export type Requests = typeof requests;
