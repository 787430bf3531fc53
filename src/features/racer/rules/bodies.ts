// What a shop car is on the road: its shape from above, and how it handles. Both follow from its picture.
import { must } from "#kernel/must.ts";
import { fold, seedOf } from "#kernel/text.ts";
import type { Car, Stats } from "./cars.ts";
import type { HandlingKind } from "./driving/tuning.ts";
import type { RaceCar } from "./simulation.ts";

export const ROAD_BODIES = ["bubble", "hatch", "pickup", "saloon", "sports", "formula"] as const;
export type RoadBody = (typeof ROAD_BODIES)[number];

export interface Build {
  body: RoadBody;
  handling: HandlingKind;
}

/** By the body in a drawn picture's address. */
const BUILDS = new Map<string, Build>([
  ["bubble", { body: "bubble", handling: "grip" }],
  ["hatch", { body: "hatch", handling: "drift" }],
  ["pickup", { body: "pickup", handling: "heavy" }],
  ["suv", { body: "pickup", handling: "heavy" }],
  ["sedan", { body: "saloon", handling: "heavy" }],
  ["muscle", { body: "saloon", handling: "drift" }],
  ["roadster", { body: "sports", handling: "grip" }],
  ["coupe", { body: "sports", handling: "drift" }],
  ["wedge", { body: "sports", handling: "drift" }],
  ["prototype", { body: "sports", handling: "heavy" }],
  ["formula", { body: "formula", handling: "grip" }],
]);

type Pictured = Pick<Car, "model" | "urlImage">;

/** `paint` is the name of a drawn car's colour. A car with a photo has none, and its build follows from its name. */
export function buildOf({ model, urlImage }: Pictured): Build & { paint?: string } {
  const [, drawn = "", paint] = /^\/api\/drawn-cars\/(\w+)\/(\w+)/.exec(urlImage) ?? [];
  const build = BUILDS.get(drawn);
  return build ? { ...build, paint } : must([...BUILDS.values()].at(seedOf(fold(model)) % BUILDS.size));
}

/** All that the physics needs of a garage car. */
export function figuresOf(car: Pictured & Stats & { damage: number }): Required<RaceCar> {
  const { engineLevel, wheelsLevel, turbo, damage } = car;
  return { engineLevel, wheelsLevel, turbo, damage, handling: buildOf(car).handling };
}
