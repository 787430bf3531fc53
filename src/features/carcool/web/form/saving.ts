import { ApiError, api, call } from "#platform/public/client.ts";
import { t, wholeIn } from "#platform/public/ui.ts";
import type { NewRating, RatingEdit, RatingWithCar } from "../../contract.ts";
import { CATEGORIES, marksIn, scoresOf, WORDS } from "../../rules/marks.ts";
import { fullName, isSpeltAlike } from "../../rules/names.ts";
import type { Draft, Fields } from "./draft.ts";

/** The rating was changed elsewhere, in a way that saving would undo. */
export class Conflict extends Error {
  constructor(readonly current: RatingWithCar) {
    super(t("Nothing was saved: this rating has changed since you began your edit."));
  }
}

export function fieldsOf({ car, year, trim, title, description, ratings, imageIds }: RatingWithCar): Fields {
  const { brand, model } = car;
  return {
    brand,
    model,
    year: String(year ?? ""),
    trim: trim ?? "",
    title,
    description,
    marks: marksIn(ratings),
    imageIds,
  };
}

function toForm({ brand, model, year, trim = "", title, description, marks, imageIds }: Fields): NewRating {
  const modelYear = year.trim() ? wholeIn(() => year, "year") : undefined;
  return { brand, model, year: modelYear, trim, title, description, ratings: scoresOf(marks), imageIds };
}

/** Each part in which two ratings differ, with how it reads in both. Photos are their ids, joined by commas. */
export function differences(one: Fields, other: Fields): { label: string; values: string[] }[] {
  const parts: [string, (fields: Fields) => string][] = [
    [t("Car"), fullName],
    [t("Year"), ({ year }) => year.trim()],
    [t("Trim"), ({ trim = "" }) => trim.trim()],
    [t("Title"), ({ title }) => title.trim()],
    [t("Text"), ({ description }) => description.trim()],
    ...CATEGORIES.map((key): [string, (fields: Fields) => string] => [
      t(WORDS[key].label),
      ({ marks }) => String(marks[key]),
    ]),
    [t("Photos"), ({ imageIds }) => imageIds.join()],
  ];
  return parts.flatMap(([label, read]) =>
    read(one) === read(other) ? [] : { label, values: [read(one), read(other)] },
  );
}

function namesAnotherCar(draft: Draft): boolean {
  return !draft.base || !isSpeltAlike(draft, draft.base);
}

/** What saving would store. A name that the author left alone follows a moderator's change. */
export function outcomeOf(draft: Draft, { car: { brand, model } }: RatingWithCar): Fields {
  return namesAnotherCar(draft) ? draft : { ...draft, brand, model };
}

export function loadOwnRating(ratingID: string): Promise<RatingWithCar> {
  return call(api.GET("/api/rating/edit/{ratingID}", { params: { path: { ratingID } } }));
}

export function publish(draft: Fields): Promise<RatingWithCar> {
  return call(api.POST("/api/newrating", { body: toForm(draft) }));
}

/** Everything but the car, unless `more` names it. */
export function saveOver(ratingID: string, draft: Fields, more: RatingEdit = {}): Promise<RatingWithCar> {
  const { brand, model, year = null, ...form } = toForm(draft);
  return call(
    api.PUT("/api/rating/edit/{ratingID}", {
      params: { path: { ratingID } },
      body: { ...form, year, ...more },
    }),
  );
}

/** Saves over that version alone, or over a later one if that undoes nothing. No rating has version 0. */
export async function saveEdit(
  id: string,
  draft: Draft,
  version = draft.base?.version ?? 0,
): Promise<RatingWithCar> {
  const { brand, model, base } = draft;
  try {
    return await saveOver(id, draft, { version, ...(namesAnotherCar(draft) && { brand, model }) });
  } catch (error) {
    if (!(error instanceof ApiError && error.reply.code === "carcool/rating-changed")) throw error;
  }
  const current = await loadOwnRating(id);
  const [mine, saved] = [outcomeOf(draft, current), fieldsOf(current)];
  const isSaved = (fields: Fields): boolean => differences(fields, saved).length === 0;
  const isOnlyRenamed =
    base && !namesAnotherCar(draft) && isSaved({ ...base, brand: mine.brand, model: mine.model });
  if (isOnlyRenamed || isSaved(mine)) return saveEdit(id, draft, current.version);
  throw new Conflict(current);
}
