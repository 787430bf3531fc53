import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { imageUrl } from "#site/public/shared.ts";
import type { CarView, RatingView, RatingWithCar } from "../contract.ts";
import { scoresOf } from "../rules/marks.ts";
import { type Car, cars, type Rating } from "./collections.ts";

export function toCarView({ id, brand, model, imageIds, tally, ratedAt, importedAt }: Car): CarView {
  const average = scoresOf(tally.sums, tally.count);
  return {
    id,
    brand,
    model,
    image: imageIds.map(imageUrl),
    ratingCount: tally.count,
    average,
    dateRated: isoDate(importedAt ?? ratedAt),
  };
}

/** Leaves out those of an account that is being deleted. */
export async function toRatingViews(
  reader: Reader,
  all: readonly Rating[],
  theirCars: readonly Car[],
): Promise<RatingView[]> {
  const authors = await publicUsers(
    reader,
    all.map(({ userId }) => userId),
  );
  const uncounted = new Set(theirCars.flatMap(({ tally }) => tally.uncounted));
  return all.flatMap(
    ({ id, version, userId, carId, year, trim, title, description, imageIds, marks, createdAt }) => {
      const user = authors.get(userId);
      const { totalScore, ...ratings } = scoresOf(marks);
      const photos = { imageIds, images: imageIds.map(imageUrl) };
      return user
        ? {
            id,
            version,
            user,
            carId,
            year: year || null,
            trim: trim ?? null,
            title,
            description,
            ...photos,
            ratings,
            totalScore,
            counted: !uncounted.has(id),
            dateCreated: isoDate(createdAt),
          }
        : [];
    },
  );
}

export async function withCars(reader: Reader, all: readonly Rating[]): Promise<RatingWithCar[]> {
  const found = await reader.getMany(
    cars,
    all.map(({ carId }) => carId),
  );
  return (await toRatingViews(reader, all, [...found.values()])).flatMap((rating) => {
    const car = found.get(rating.carId);
    return car ? { ...rating, car: toCarView(car) } : [];
  });
}
