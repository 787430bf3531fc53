// A member's saved lists.
import { msg } from "#kernel/messages.ts";
import { badInput, defineRefusals } from "#platform/public/http.ts";
import { commitChange, type Services, totalQuota } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { collection, newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { ListEdit, ListSummary, ListView, NewList, SavedList } from "../contract.ts";
import { type Kind, LIMITS } from "../rules/limits.ts";
import { readPaste } from "../rules/paste.ts";

export interface WordList {
  id: string;
  userId: string;
  kind: Kind;
  title: string;
  items: string[];
  changedAt: number;
}

export const wordLists = collection<WordList>("wordLists", { fields: ["userId", "changedAt"] });
export const listQuota = totalQuota(wordLists, {
  owner: "userId",
  most: LIMITS.lists,
  what: msg("word lists"),
});

export const { refusal } = defineRefusals({
  "lists/not-yours": [403, "That list is another member's. Choose one of your own, or the built-in one."],
  "lists/not-found": [404, "There is no such list. It may have been deleted."],
});

function toSummary({ id, kind, title, items, changedAt }: WordList): ListSummary {
  return { id, kind, title, count: items.length, changedAt: isoDate(changedAt) };
}

export function toListView(list: WordList): ListView {
  return { ...toSummary(list), items: list.items };
}

export async function loadOwn(reader: Reader, userId: string, id: string): Promise<WordList> {
  const list = await reader.get(wordLists, id);
  if (!list) throw refusal("lists/not-found");
  if (list.userId !== userId) throw refusal("lists/not-yours");
  return list;
}

export async function readSummaries(reader: Reader, userId: string, kind?: Kind): Promise<ListSummary[]> {
  const query = { where: { userId }, by: "changedAt", sort: "desc", limit: LIMITS.lists } as const;
  return (await reader.find(wordLists, query)).filter((list) => !kind || list.kind === kind).map(toSummary);
}

function titleFrom(items: string[]): string {
  const first = items.slice(0, 3).join(", ");
  return first.length > LIMITS.title ? `${first.slice(0, LIMITS.title - 1).toWellFormed()}…` : first;
}

async function save(tx: Transaction, before: WordList, { title, text }: ListEdit): Promise<SavedList> {
  const { items, skipped } = text === undefined ? { ...before, skipped: [] } : readPaste(before.kind, text);
  if (items.length === 0)
    throw badInput({
      text: msg("Put each item on a line of its own, with at most {limit} characters.", {
        limit: LIMITS.item[before.kind],
      }),
    });
  const list = { ...before, items, title: title ?? (before.title || titleFrom(items)) };
  await tx.put(wordLists, list);
  return { ...toSummary(list), skipped };
}

export function createList({ store, clock }: Services, userId: string, form: NewList): Promise<SavedList> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await listQuota.require(tx, userId);
    const empty = { id: newId(), userId, kind: form.kind, title: "", items: [], changedAt: clock.now() };
    return save(tx, empty, form);
  });
}

export function editList(
  { store, clock }: Services,
  userId: string,
  id: string,
  edit: ListEdit,
): Promise<SavedList> {
  return commitChange(store, userId, async (tx) =>
    save(tx, { ...(await loadOwn(tx, userId, id)), changedAt: clock.now() }, edit),
  );
}

export function deleteList({ store }: Services, userId: string, id: string): Promise<{ id: string }> {
  return commitChange(store, userId, async (tx) => {
    await loadOwn(tx, userId, id);
    await tx.delete(wordLists, { id });
    return { id };
  });
}
