import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A rating's form, with ten marks or one for all. */
export function ratingOf(brand, model, marks = 5, more = {}) {
  const [
    style,
    acceleration,
    handling,
    funfactor,
    coolfactor,
    features,
    comfort,
    quality,
    practicality,
    value,
  ] = Array.isArray(marks) ? marks : Array(10).fill(marks);
  const ratings = {
    weekend: { style, acceleration, handling, funfactor, coolfactor },
    daily: { features, comfort, quality, practicality, value },
  };
  return { brand, model, title: `My ${model}`, description: "It goes, stops and turns.", ratings, ...more };
}

/** The table has no comma inside a field. */
export function publishedRatings(folder) {
  const lines = readFileSync(join(folder, "dougscore/dougscore.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const cells = line.replaceAll('"', "").split(",");
    const form = ratingOf(cells[2], cells[3], cells.slice(4, 14).map(Number), { year: Number(cells[1]) });
    return { form, printed: cells.slice(-5, -2).map(Number) };
  });
}
