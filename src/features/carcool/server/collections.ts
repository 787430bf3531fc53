import { msg } from "#kernel/messages.ts";
import { totalQuota } from "#platform/public/server.ts";
import { collection, searched, totalled } from "#platform/public/store.ts";
import type { CarBody } from "../rules/bodies.ts";
import type { CarName } from "../rules/names.ts";
import type { Counted, Tally } from "../rules/tally.ts";

export interface Rating extends Counted {
  /** Rises with each edit, and when its car is renamed or merged. */
  version: number;
  carId: string;
  title: string;
  description: string;
  imageIds: string[];
  score: number;
  /** `createdAt`, while it has photos. */
  picturedAt?: number;
  /** An import created it, so it is no news. */
  isImported?: true;
}

export interface Car extends CarName {
  id: string;
  key: string;
  brandKey: string;
  sortKey: string;
  /** What a search looks in: its key and its trims. */
  words: string;
  /** How a rater or a moderator wants it drawn. */
  chosen?: { body: CarBody; byModerator: boolean };
  /** A moderator chose its spelling, so no author corrects it. */
  isModerated?: true;
  tally: Tally;
  /** Rises with a comment, so that it conflicts with the deletion of its rating. */
  touches?: number;
  /** These follow from the ratings, and are here to be sorted by and listed. */
  imageIds: string[];
  /** Of its newest rating that was not imported, or 0. */
  ratedAt: number;
  /** Of its newest rating, while all of them are imported. */
  importedAt?: number;
  count: number;
  score: number;
  weekend: number;
  daily: number;
  standing: number;
}

export interface BrandModels {
  /** The brand's key. */
  id: string;
  models: string[];
  freshUntil: number;
  /** When vPIC said that it does not know the brand. */
  emptyAt?: number;
}

export const ratings = collection<Rating>(
  "ratings",
  { fields: ["userId", "carId", "year"] },
  { fields: ["userId", "createdAt"] },
  ...(["createdAt", "score", "year", "picturedAt"] as const).map((field) => ({
    fields: ["carId", field] as const,
  })),
);

export const ratingQuota = totalQuota(ratings, { owner: "userId", most: 10_000, what: msg("ratings") });

export const cars = totalled(
  searched(
    collection<Car>(
      "ratedCars",
      { fields: ["key"], unique: true },
      { fields: ["words"] },
      { fields: ["brandKey", "sortKey"] },
      ...(["sortKey", "ratedAt", "count", "score", "weekend", "daily", "standing"] as const).map((field) => ({
        fields: [field],
      })),
    ),
    "words",
  ),
);

/** Leads from the id of a car that was merged to the car that has its ratings. */
export const mergedCars = collection<{ id: string; carId: string }>("mergedCars", { fields: ["carId"] });

/** Leads from the key that a car had before a moderator renamed or merged it. No car has such a key now. */
export const formerNames = collection<{ id: string; carId: string }>("formerCarNames", { fields: ["carId"] });

export const brandModels = collection<BrandModels>("brandModels", { fields: ["emptyAt"] });
