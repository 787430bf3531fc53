import { msg } from "#kernel/messages.ts";
import { everyItem } from "#platform/public/http.ts";
import type { Reader } from "#platform/public/store.ts";
import { guardedText } from "#site/public/server.ts";
import type { RatingWithCar } from "../../contract.ts";
import { marksIn } from "../../rules/marks.ts";
import { listOwnRatings } from "../lists.ts";
import { FIELDS, type Field } from "./fields.ts";

type Cell = string | number | null;

export const EXPORT_HEADING = [
  ...FIELDS.map(({ label }) => label),
  msg("Weekend total"),
  msg("Daily total"),
  msg("Total"),
];

function toRow({
  car: { brand, model },
  trim,
  year,
  title,
  description,
  ratings,
  totalScore,
  dateCreated,
}: RatingWithCar): Cell[] {
  const cells: Record<Field, Cell> = {
    brand,
    model,
    trim,
    year,
    ...marksIn(ratings),
    title,
    description,
    date: dateCreated,
  };
  return [
    ...FIELDS.map(({ key }) => cells[key]).map((cell) =>
      typeof cell === "string" ? guardedText(cell) : cell,
    ),
    ratings.weekend.totalweekend,
    ratings.daily.totaldaily,
    totalScore,
  ];
}

export async function* exportRows(reader: Reader, userId: string): AsyncIterable<Cell[]> {
  for await (const rating of everyItem((query) => listOwnRatings(reader, userId, query))) yield toRow(rating);
}
