// What an account remembers of the roster rows that meant it.

import { hash } from "node:crypto";
import { fold } from "#kernel/text.ts";
import { owned } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { collection, NOTHING_TO_CONVERT, type Reader, type Transaction } from "#platform/public/store.ts";
import { identityKey } from "../../../accounts/rules/names.ts";
import { users } from "../../../accounts/server/collections.ts";
import type { SitePart } from "../../../part.ts";
import { headingKey } from "../../../sheets/reading/header.ts";
import type { Person } from "./rows.ts";

/** For each account: the row that made it, and the latest others. */
const MOST_REMEMBERED = 20;

/** What a row is known by. Each key is a hash, so that a name which an admin has replaced cannot be read here. */
export interface RowKeys {
  /** The same for a file with the same title and rows, in any order. */
  fileKey: string;
  /** Of all its cells, and of its place among rows that have the very same. */
  rowKey: string;
  nameKey: string;
  emailKey?: string;
  usernameKey?: string;
  idKey?: string;
  /** Of the id column's heading, since two programs number the same pupils differently. */
  idKind?: string;
  /** Readable, so that an admin can tell two people of one name apart. */
  class?: string;
  /** Whether another row of its file has the same name. */
  hasNamesake: boolean;
}

export interface RememberedRow extends RowKeys {
  id: string;
  userId: string;
  at: number;
}

export interface KeyedPerson extends Person {
  keys: RowKeys;
}

export const rosterRows = collection<RememberedRow>(
  "rosterRows",
  { fields: ["userId", "at"] },
  { fields: ["nameKey"] },
  { fields: ["idKey"] },
  { fields: ["fileKey"] },
);

function digest(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);
}

export function foldedWords(name: string): string[] {
  return fold(name.replace(/['’]/g, "")).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fold(name)];
}

/** The same for Zoë Roy and ROY, Zoe. */
export function nameKeyOf(name: string): string {
  return digest(foldedWords(name).sort());
}

export function withKeys(people: readonly Person[], title: string, idHeading = ""): KeyedPerson[] {
  const keyOf = (text?: string): string | undefined => text && digest(identityKey(text));
  const keyed = people.map((person) => {
    const keys = {
      nameKey: person.name ? nameKeyOf(person.name) : digest(keyOf(person.username ?? person.email)),
      emailKey: keyOf(person.email),
      usernameKey: keyOf(person.username),
      idKey: keyOf(person.studentId),
    };
    return { person, keys, cells: digest(keys, headingKey(person.class ?? "")) };
  });
  const fileKey = digest(fold(title), keyed.map(({ cells }) => cells).sort());
  return keyed.map((each) => {
    const { person, keys, cells } = each;
    const namesakes = keyed.filter((other) => other.keys.nameKey === keys.nameKey);
    const alike = namesakes.filter((other) => other.cells === cells);
    return {
      ...person,
      keys: {
        ...keys,
        fileKey,
        rowKey: digest(cells, alike.indexOf(each), alike.length),
        idKind: keys.idKey && digest(headingKey(idHeading)),
        class: person.class,
        hasNamesake: namesakes.length > 1,
      },
    };
  });
}

function rowsOf(reader: Reader, userId: string): Promise<RememberedRow[]> {
  return reader.find(rosterRows, { where: { userId }, by: "at" });
}

/** Whether a text is made of that member's name as a roster gave it: all of it or some, with one initial at most. */
export async function isRosterName(
  reader: Reader,
  userId: string | undefined,
  text: string,
): Promise<boolean> {
  const user = userId === undefined ? undefined : await reader.get(users, userId);
  if (!user?.name || !/^[\p{L}\p{M} .'’_-]+$/u.test(text)) return false;
  const [own, words] = [foldedWords(user.name), foldedWords(text)];
  const [initial, ...rest] = words.filter((word) => !own.includes(word));
  if (words.length > own.length || rest.length > 0) return false;
  if (initial && !own.some((word) => word[0] === initial)) return false;
  // A member can edit their name, and a roster's row stays as it was.
  return (await rowsOf(reader, user.id)).some(({ nameKey }) => nameKey === nameKeyOf(user.name));
}

/** The caller has made or holds each of the accounts. */
export async function remember(
  tx: Transaction,
  accounts: readonly { userId: string; keys: RowKeys; isNew: boolean }[],
  at: number,
): Promise<void> {
  const added: RememberedRow[] = [];
  const forgotten: string[] = [];
  for (const { userId, keys, isNew } of accounts) {
    const earlier = isNew ? [] : await rowsOf(tx, userId);
    if (earlier.some(({ fileKey }) => fileKey === keys.fileKey)) continue;
    added.push({ ...keys, id: `${userId}/${keys.fileKey}`, userId, at });
    forgotten.push(...earlier.slice(1, 2 - MOST_REMEMBERED).map(({ id }) => id));
  }
  await tx.putMany(rosterRows, added);
  await tx.deleteMany(rosterRows, forgotten);
}

export const rosterPart: SitePart = {
  name: "roster",
  collections: [
    owned(rosterRows, {
      owner: "userId",
      quota: "`MOST_REMEMBERED`",
      onMerge: "drop",
      exported: {
        name: "rosterRows",
        by: "at",
        view: ({ id: _id, userId: _userId, at, ...keys }) => ({ date: isoDate(at), ...keys }),
      },
    }),
  ],
  migrations: [NOTHING_TO_CONVERT],
};
