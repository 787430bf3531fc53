import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import { seedOf } from "#kernel/text.ts";
import { around } from "../../rules/driving/course.ts";

/** Orange is the house car's, and slate is the colour of the road. */
const RIVALS = PAINT_NAMES.filter((paint) => paint !== "slate" && paint !== "orange");

export function colourOf(userId: string): string {
  return PAINTS[around(RIVALS, seedOf(userId))];
}
