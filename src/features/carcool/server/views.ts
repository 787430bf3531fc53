import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { imageUrl } from "#site/public/shared.ts";
import type { CarView, RatingView, RatingWithCar } from "../contract.ts";
import { guessedBody } from "../rules/bodies.ts";
import { knownBody } from "../rules/known-bodies.ts";
import { scoresOf } from "../rules/marks.ts";
import { type Car, cars, type Rating } from "./collections.ts";

function bodyOf(car: Car, average: CarView["average"]): Pick<CarView, "body" | "bodySource"> {
  const { chosen } = car;
  if (chosen?.byModerator) return { body: chosen.body, bodySource: "moderator" };
  const known = knownBody(car);
  if (known) return { body: known, bodySource: "known" };
  return chosen
    ? { body: chosen.body, bodySource: "chosen" }
    : { body: guessedBody(average), bodySource: "guessed" };
}

export function toCarView(car: Car): CarView {
  const { id, brand, model, imageIds, tally, ratedAt, importedAt } = car;
  const average = scoresOf(tally.sums, tally.count);
  return {
    id,
    brand,
    model,
    image: imageIds.map(imageUrl),
    ...bodyOf(car, average),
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
