import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  errorReply,
  id,
  line,
  listOf,
  listQuery,
  optional,
  paragraphs,
  schemaError,
  whole,
} from "#platform/public/contract.ts";
import { publicUser } from "#site/public/contract.ts";
import { BODY_SOURCES, CAR_BODIES } from "./rules/bodies.ts";
import { CATEGORIES, MAX_DESCRIPTION, MAX_PHOTOS, MAX_TITLE, TOP_MARK } from "./rules/marks.ts";

const NAMELESS = {
  brand: msg("Name the brand, with a letter or a digit."),
  model: msg("Name the model, with a letter or a digit."),
  trim: msg("Name the trim, with a letter or a digit."),
};
const nameOf = (field: "brand" | "model" | "trim") =>
  line()
    .overwrite((text) => text.replace(/\s+/g, " "))
    .max(80)
    .regex(/[\p{L}\p{N}]/u, NAMELESS[field]);
const [brand, model, trim] = [nameOf("brand"), nameOf("model"), nameOf("trim")];
const year = whole(1885, 2100);

const weekendOf = <Mark extends z.ZodType>(mark: Mark) =>
  z.object({ style: mark, acceleration: mark, handling: mark, funfactor: mark, coolfactor: mark });
const dailyOf = <Mark extends z.ZodType>(mark: Mark) =>
  z.object({ features: mark, comfort: mark, quality: mark, practicality: mark, value: mark });
const mark = whole(0, TOP_MARK);

export const ratingParams = z.object({ ratingID: id });
export const brandParams = z.object({ brand });

export const ratingFields = z.object({
  carId: optional(id).describe("In place of brand and model"),
  brand: optional(brand),
  model: optional(model),
  year: optional(year),
  trim: optional(trim).describe("The version of the model, such as Type R"),
  title: line().min(1, msg("Give it a title.")).max(MAX_TITLE),
  description: paragraphs().min(1, msg("Write a few words about it.")).max(MAX_DESCRIPTION),
  ratings: z.object({ weekend: weekendOf(mark), daily: dailyOf(mark) }),
  imageIds: optional(
    z
      .array(id)
      .max(MAX_PHOTOS, schemaError(msg("A rating holds at most {most} photos.", { most: MAX_PHOTOS }))),
  ).describe("Uploads from POST /api/images"),
});

function names(field: "brand" | "model"): z.core.$ZodCheck<z.output<typeof ratingFields>> {
  return z.refine((form) => form.carId !== undefined || form[field] !== undefined, {
    path: [field],
    error: field === "brand" ? msg("Name the brand.") : msg("Name the model."),
    // Also when other fields are bad, so that one answer names them all.
    when: ({ value }) => value instanceof Object,
  });
}

export const newRatingBody = ratingFields.check(names("brand"), names("model"));
export type NewRating = z.output<typeof newRatingBody>;

const blankAsNull = (input: unknown): unknown => (typeof input === "string" && !input.trim() ? null : input);

export const editBody = ratingFields.partial().extend({
  version: optional(whole(0, Number.MAX_SAFE_INTEGER)).describe(
    "The edit gets 409 unless this is the current one",
  ),
  year: z.preprocess(blankAsNull, year.nullish()).describe("null removes it"),
  trim: z.preprocess(blankAsNull, trim.nullish()).describe("null removes it"),
  ratings: z
    .object({ weekend: weekendOf(mark).partial(), daily: dailyOf(mark).partial() })
    .partial()
    .optional(),
});
export type RatingEdit = z.output<typeof editBody>;

export const carEditBody = z.object({
  brand: optional(brand),
  model: optional(model).describe("A name that another car has merges this one into it"),
  mergeInto: optional(id).describe("The id of the car that takes this one's ratings"),
});
export type CarEdit = z.output<typeof carEditBody>;

export const bodyChoice = z.object({ body: choice(CAR_BODIES) });

export const carsQuery = listQuery(
  ["name", "score", "weekend", "daily", "count", "date", "top"],
  "asc",
).extend({
  q: optional(line().max(100)).describe("Words that its brand, model and trims must contain"),
  brand: optional(brand),
  brandStart: optional(line().max(80)).describe("The brands that begin so, unless it is a whole brand"),
  minScore: optional(z.coerce.number().min(0).max(100)),
});
export type CarsQuery = z.output<typeof carsQuery>;

export const ratingsQuery = listQuery(["date", "score", "year"], "desc").extend({
  year: optional(whole(0, 2100)).describe("0 for the ratings without one"),
});
export type RatingsQuery = z.output<typeof ratingsQuery>;
export const ownRatingsQuery = listQuery(["date"], "desc");

const scores = z.object({
  weekend: weekendOf(z.number()).extend({ totalweekend: z.number() }),
  daily: dailyOf(z.number()).extend({ totaldaily: z.number() }),
});

const average = scores.extend({ totalScore: z.number() });

export const car = z
  .object({
    id: z.string(),
    brand: z.string(),
    model: z.string(),
    image: z.array(z.string()).describe("Its ratings' photos, the newest 60. Add /thumbnail for a small one"),
    body: z.enum(CAR_BODIES).describe("How it is drawn where it has no photo"),
    bodySource: z.enum(BODY_SOURCES),
    ratingCount: z.int(),
    average,
    dateRated: date,
  })
  .meta({ id: "RatedCar" });
export type CarView = z.output<typeof car>;
export const carList = listOf(car);
export const highlights = z.object({ latest: z.array(car), topRated: z.array(car) });

export const rating = z
  .object({
    id: z.string(),
    version: z.int().describe("Rises with each edit, and when its car is renamed or merged"),
    user: publicUser,
    carId: z.string(),
    year: z.int().nullable(),
    trim: z.string().nullable(),
    title: z.string(),
    description: z.string(),
    images: z.array(z.string()),
    imageIds: z.array(z.string()),
    ratings: scores,
    totalScore: z.int(),
    counted: z.boolean().describe("False while its author has a newer rating of the same car, year and trim"),
    dateCreated: date,
  })
  .meta({ id: "Rating" });
export type RatingView = z.output<typeof rating>;

export const ratingWithCar = rating.extend({ car }).meta({ id: "RatingWithCar" });
export type RatingWithCar = z.output<typeof ratingWithCar>;
export const ownRatings = listOf(ratingWithCar);

const spread = z
  .array(z.int())
  .describe("How many ratings scored 0 to 9, 10 to 19, and so on up to 90 to 100");

export const carDetails = car.extend({
  hasRated: z.boolean().describe("Whether the caller has rated it"),
  spread,
  ofYear: z
    .object({ year: z.int().nullable(), ratingCount: z.int(), average, spread })
    .nullable()
    .describe("The figures of the year that was asked for, if it has ratings"),
  years: z.array(z.object({ year: z.int().nullable(), count: z.int() })),
  ratings: listOf(rating),
});
export type CarDetails = z.output<typeof carDetails>;

export const ratingForm = z.object({
  categories: z.array(
    z.object({
      key: z.enum(CATEGORIES),
      group: z.enum(["weekend", "daily"]),
      label: z.string(),
      line: z.string(),
    }),
  ),
  brands: z.array(z.string()),
});

export const models = z.object({
  models: z.array(z.string()),
  source: z.enum(["vpic", "stale", "built-in"]),
});
export type Models = z.output<typeof models>;

export const deleted = z.object({ id: z.string() });
export const alreadyRated = errorReply.extend({
  id: z.string().optional().describe("Of the rating that is in the way"),
});
export const editRefused = alreadyRated.extend({
  current: ratingWithCar.optional().describe("The rating as it is, when `version` was not its own"),
});
export const mergeRefused = errorReply.extend({
  collisions: z
    .array(z.object({ username: z.string(), year: z.int().nullable(), ratingIds: z.array(z.string()) }))
    .optional(),
});
