import { PAINT_NAMES, PAINTS, type Paint } from "#art/cars/looks.ts";
import { must } from "#kernel/must.ts";
import type { EntrantView } from "../../contract.ts";

/** Slate is left out, since it is the colour of the road. */
const VISIBLE = PAINT_NAMES.filter((paint) => paint !== "slate");

/** A colour of its own for each seat: the car's paint, unless an earlier seat has that. */
export function liveries(users: readonly EntrantView[]): string[] {
  const taken: Paint[] = [];
  for (const { car } of users) {
    const free = VISIBLE.filter((paint) => !taken.includes(paint));
    taken.push(
      free.find((paint) => car.urlImage.includes(`/${paint}/`)) ??
        must(free[(taken.length * 3) % free.length]),
    );
  }
  return taken.map((paint) => PAINTS[paint]);
}
