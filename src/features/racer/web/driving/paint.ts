import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import { seedOf } from "#kernel/text.ts";
import type { DrivenCar } from "../../driving/contract.ts";
import { around } from "../../rules/driving/course.ts";

/** The house car is orange, and so is one in slate, which is the colour of the road. */
export function paintOf(car?: DrivenCar): string {
  return PAINTS[
    PAINT_NAMES.find((paint) => paint !== "slate" && car?.urlImage?.includes(`/${paint}/`)) ?? "orange"
  ];
}

const RIVALS = PAINT_NAMES.filter((paint) => paint !== "slate" && paint !== "orange");

export function colourOf(userId: string): string {
  return PAINTS[around(RIVALS, seedOf(userId))];
}
