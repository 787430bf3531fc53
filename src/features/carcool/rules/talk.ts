export const TALK = { comment: 2000, commentsPerPage: 20, lists: 50, listName: 80, listCars: 200, note: 500 };

/** The items with one of them moved to that place, counted from 1. Past the end is the end. */
export function movedTo<Item>(items: readonly Item[], item: Item, place: number): Item[] {
  return items.filter((each) => each !== item).toSpliced(place - 1, 0, item);
}

/** Entries of one car, as a merge leaves them, become one at the first one's place, with every note. */
export function joinEntries<Entry extends { carId: string; note: string }>(
  entries: readonly Entry[],
): Entry[] {
  const byCar = new Map<string, Entry>();
  for (const entry of entries) {
    const first = byCar.get(entry.carId) ?? entry;
    const note = [...new Set([first.note, entry.note])].filter(Boolean).join("\n");
    byCar.set(entry.carId, { ...first, note });
  }
  return [...byCar.values()];
}
