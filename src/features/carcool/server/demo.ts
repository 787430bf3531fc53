import { clamp } from "#kernel/numbers.ts";
import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import type { DemoVisit } from "#play/public/server.ts";
import { CATEGORIES, marksFrom, scoresOf, TOP_MARK } from "../rules/marks.ts";
import { ratings } from "./collections.ts";
import { addRating } from "./rating.ts";

/** Made-up marks, a digit for each category, around which the demo players scatter theirs. */
const CARS = [
  ["Mazda", "MX-5", "7589645738", "Roof down, worries off"],
  ["Porsche", "911", "9999976945", "Fast, and it knows it"],
  ["Toyota", "Corolla", "4343267979", "It simply starts"],
  ["Volvo", "V60", "7554489896", "Room for the dog"],
  ["Honda", "Civic", "6677577878", "More fun than it lets on"],
  ["Ford", "Mustang", "8868876646", "Heard before it is seen"],
  ["Fiat", "500", "8256644436", "Parks anywhere"],
  ["Subaru", "Outback", "4444478898", "Mud is no excuse"],
] as const;

/** From a mark below the car's own to a mark above. */
const MOODS = [
  "Not quite what I had hoped for.",
  "It does what it promises.",
  "I would buy it again tomorrow.",
];

export async function demo(services: Services, { player, random }: DemoVisit): Promise<void> {
  const [brand, model, digits, title] = pick(CARS, random);
  const mood = random(MOODS.length);
  const marks = marksFrom((category) =>
    clamp(Number(digits[CATEGORIES.indexOf(category)]) + random(3) + mood - 2, 1, TOP_MARK),
  );
  const { weekend, daily } = scoresOf(marks);
  // A member rates each year of a car once.
  const year = 2016 + (await services.store.count(ratings, { userId: player.id }, 10));
  const description = `${MOODS[mood]} This is a demo rating, and its marks are made up.`;
  await addRating(services, player.id, {
    brand,
    model,
    year,
    title,
    description,
    ratings: { weekend, daily },
  });
}
