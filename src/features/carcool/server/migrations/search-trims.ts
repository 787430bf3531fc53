import { collection, type Migration } from "#platform/public/store.ts";
import { countTrims, trimWords } from "../../rules/tally.ts";

const BATCH = 20;
const cars = collection<{ id: string; key: string; words?: string; tally: object }>("ratedCars");
const BY_CAR = { fields: ["carId", "createdAt"] } as const;
const ratings = collection<{ id: string; carId: string; createdAt: number; trim?: string }>(
  "ratings",
  BY_CAR,
);

/** Counts each car's trims, and gives it the words that a search looks in. */
export const searchTrims: Migration = {
  needs: [ratings],
  async step(tx, gt = "") {
    const found = await tx.find(cars, { where: { id: { gt } }, by: "id", limit: BATCH });
    for (const car of found) {
      const trims = countTrims(await tx.find(ratings, { where: { carId: car.id } }));
      await tx.put(cars, {
        ...car,
        tally: { ...car.tally, trims },
        words: `${car.key} ${trimWords(trims)}`.trim(),
      });
    }
    return found.at(-1)?.id;
  },
};
