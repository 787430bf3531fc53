import { lookFor, pictureUrl } from "#art/cars/looks.ts";
import type { CarView } from "./contract.ts";
import { fullName } from "./rules/names.ts";

/** The address of the drawing that stands in for a photo. */
export function drawingOf(car: CarView): string {
  return pictureUrl(lookFor(fullName(car), { body: car.body, decal: "plain" }));
}
