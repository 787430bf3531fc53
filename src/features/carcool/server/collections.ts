import { collection, totalled } from "#platform/public/store.ts";
import type { CarName } from "../rules/names.ts";
import type { Counted, Tally } from "../rules/tally.ts";

export interface Rating extends Counted {
  id: string;
  carId: string;
  title: string;
  description: string;
  imageIds: string[];
  score: number;
  createdAt: number;
  /** `createdAt`, while it has photos. */
  picturedAt?: number;
}

export interface Car extends CarName {
  id: string;
  key: string;
  brandKey: string;
  tally: Tally;
  /** These follow from the ratings, and are here to be sorted by and listed. */
  imageIds: string[];
  ratedAt: number;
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
  { fields: ["userId", "carId", "year"], unique: true },
  { fields: ["userId", "createdAt"] },
  ...(["createdAt", "score", "year", "picturedAt"] as const).map((field) => ({
    fields: ["carId", field] as const,
  })),
);

export const cars = totalled(
  collection<Car>(
    "ratedCars",
    { fields: ["key"], unique: true },
    { fields: ["brandKey", "key"] },
    ...(["ratedAt", "count", "score", "weekend", "daily", "standing"] as const).map((field) => ({
      fields: [field],
    })),
  ),
);

export const brandModels = collection<BrandModels>("brandModels", { fields: ["emptyAt"] });
