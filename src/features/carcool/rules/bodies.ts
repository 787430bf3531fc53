import type { Scores } from "./marks.ts";

/** How a car with no photo can be drawn. */
export const CAR_BODIES = [
  "hatch",
  "bubble",
  "sedan",
  "estate",
  "suv",
  "van",
  "pickup",
  "coupe",
  "muscle",
  "roadster",
  "wedge",
  "prototype",
] as const;
export type CarBody = (typeof CAR_BODIES)[number];

/** Who says so, the strongest first: a moderator, the table of well-known models, one of its raters, or its marks. */
export const BODY_SOURCES = ["moderator", "known", "chosen", "guessed"] as const;
export type BodySource = (typeof BODY_SOURCES)[number];

export function mayRaterChoose(source: BodySource): boolean {
  return source === "chosen" || source === "guessed";
}

export function guessedBody({ weekend, daily }: Scores): CarBody {
  if (daily.practicality >= 7.5) return "suv";
  if (daily.practicality >= 4.5) return "sedan";
  return weekend.acceleration >= 9 && daily.practicality < 2.5 ? "wedge" : "coupe";
}
