// Each change names one car or one field, so that two tabs add up and do not overwrite each other.

import { randomBytes } from "node:crypto";
import { type Caller, hasRole } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { audit, requireAccount, withdrawNotices } from "#site/public/server.ts";
import { movedTo, TALK } from "../../rules/talk.ts";
import type { CarListView, EntryEdit, ListEdit, NewEntry, NewList } from "../../talking-contract.ts";
import { loadCar } from "../cars.ts";
import { mergedCars } from "../collections.ts";
import { type CarList, carLists, comments, commentsSubject, type ListEntry } from "./collections.ts";
import { entryFor, followCars, toListView } from "./list-views.ts";
import { refusal } from "./refusals.ts";

const act = defineFacts({
  "carcool/list-deleted": "Deleted a shared list of cars",
});

const newToken = (): string => randomBytes(16).toString("base64url");

async function loadList(reader: Reader, id: string): Promise<CarList> {
  const list = await reader.get(carLists, id);
  if (!list) throw refusal("carcool/no-such-list");
  return list;
}

export async function loadOwnList(reader: Reader, userId: string, id: string): Promise<CarList> {
  const list = await loadList(reader, id);
  if (list.userId !== userId) throw refusal("carcool/not-your-list");
  return list;
}

export function createList(
  { store, clock }: Services,
  userId: string,
  { name, shared, carId }: NewList,
): Promise<CarListView> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    if ((await tx.count(carLists, { userId }, TALK.lists)) >= TALK.lists)
      throw refusal("carcool/too-many-lists");
    const entries = carId === undefined ? [] : [entryFor(await loadCar(tx, carId), "")];
    const [now, token] = [clock.now(), shared ? newToken() : undefined];
    const list = { id: newId(), userId, name, token, entries, createdAt: now, changedAt: now };
    await tx.insert(carLists, list);
    return toListView(tx, list);
  });
}

function changeList(
  { store, clock }: Services,
  userId: string,
  id: string,
  change: (list: CarList, tx: Transaction) => Promise<Partial<CarList>>,
): Promise<CarListView> {
  return commitChange(store, userId, async (tx) => {
    const stored = await loadOwnList(tx, userId, id);
    const list = {
      ...stored,
      entries: (await followCars(tx, stored.entries)).map(({ car, ...entry }) => entry),
    };
    const changed = { ...list, ...(await change(list, tx)), changedAt: clock.now() };
    await tx.put(carLists, changed);
    return toListView(tx, changed);
  });
}

/** Also by the id that the car had before a merge. */
async function findEntry(
  reader: Reader,
  { entries }: CarList,
  carId: string,
): Promise<ListEntry | undefined> {
  const id = (await reader.get(mergedCars, carId))?.carId ?? carId;
  return entries.find((entry) => entry.carId === id);
}

export function editList(
  services: Services,
  userId: string,
  id: string,
  edit: ListEdit,
): Promise<CarListView> {
  return changeList(services, userId, id, async ({ name, token }) => ({
    name: edit.name ?? name,
    token: (edit.shared ?? token) ? (token ?? newToken()) : undefined,
  }));
}

/** A car that is on the list already stays where it is, with its note if it has one. */
export function addEntry(
  services: Services,
  userId: string,
  id: string,
  { carId, note = "" }: NewEntry,
): Promise<CarListView> {
  return changeList(services, userId, id, async (list, tx) => {
    const { entries } = list;
    const present = await findEntry(tx, list, carId);
    if (present)
      return { entries: entries.with(entries.indexOf(present), { ...present, note: present.note || note }) };
    if (entries.length >= TALK.listCars) throw refusal("carcool/list-full");
    return { entries: [...entries, entryFor(await loadCar(tx, carId), note)] };
  });
}

export function editEntry(
  services: Services,
  userId: string,
  { id, carId }: { id: string; carId: string },
  { place, note, noteWas }: EntryEdit,
): Promise<CarListView> {
  return changeList(services, userId, id, async (list, tx) => {
    const before = await findEntry(tx, list, carId);
    if (!before) throw refusal("carcool/not-on-list");
    if (noteWas !== undefined && before.note !== noteWas && before.note !== note)
      throw refusal("carcool/note-changed", { extra: { note: before.note } });
    const after = { ...before, note: note ?? before.note };
    const entries = list.entries.with(list.entries.indexOf(before), after);
    return { entries: place === undefined ? entries : movedTo(entries, after, place) };
  });
}

export function removeEntry(
  services: Services,
  userId: string,
  { id, carId }: { id: string; carId: string },
): Promise<CarListView> {
  return changeList(services, userId, id, async (list, tx) => {
    const gone = await findEntry(tx, list, carId);
    return { entries: list.entries.filter((entry) => entry !== gone) };
  });
}

export async function deleteListComments(tx: Transaction, { id }: { id: string }): Promise<void> {
  await tx.delete(comments, { listId: id });
  await withdrawNotices(tx, commentsSubject(id));
}

/** Staff may delete a list while it is shared. A private one is nobody else's business. */
export function deleteList({ store, clock }: Services, caller: Caller, id: string): Promise<{ id: string }> {
  return commitChange(store, caller.id, async (tx) => {
    const { userId, token } = await loadList(tx, id);
    if (userId !== caller.id) {
      if (!token || !hasRole(caller, "moderator")) throw refusal("carcool/not-your-list");
      await audit(tx, caller, clock.now(), act("carcool/list-deleted"));
    }
    await tx.delete(carLists, { id });
    await deleteListComments(tx, { id });
    return { id };
  });
}
