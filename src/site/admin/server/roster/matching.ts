// Which account a row means for sure, and which accounts it may mean. A name alone is never enough.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "#platform/public/store.ts";
import { splitName } from "../../../accounts/rules/name-parts.ts";
import { identityKey } from "../../../accounts/rules/names.ts";
import type { User } from "../../../accounts/server/collections.ts";
import { MOST_ON_A_ROSTER } from "../../../sheets/limits.ts";
import { headingKey } from "../../../sheets/reading/header.ts";
import { type Evidence, isRealMember } from "./evidence.ts";
import { foldedWords, nameKeyOf, type RowKeys, rosterRows } from "./remembered.ts";

function differ(one?: string, other?: string): boolean {
  return Boolean(one && other && one !== other);
}

function haveOtherIds(one: RowKeys, other: RowKeys): boolean {
  return one.idKind === other.idKind && differ(one.idKey, other.idKey);
}

/** Whether no cell contradicts the other row's, though either may have a column more. */
function agree(one: RowKeys, other: RowKeys): boolean {
  return (
    one.nameKey === other.nameKey &&
    !haveOtherIds(one, other) &&
    !differ(one.emailKey, other.emailKey) &&
    !differ(one.usernameKey, other.usernameKey) &&
    (one.class === other.class || !differ(headingKey(one.class ?? ""), headingKey(other.class ?? "")))
  );
}

function isSameRow(one: RowKeys, other: RowKeys): boolean {
  return one.rowKey === other.rowKey || (!one.hasNamesake && !other.hasNamesake && agree(one, other));
}

/** Two classes may share a name or two, so most rows must be shared. One that is missing weighs more than one that is new. */
function isSameFile(shared: number, added: number, removed: number): boolean {
  return shared >= 2 && added + 2 * removed <= shared;
}

/** The keys of the files sent before of which this one is a new version. */
async function findEarlierVersions(reader: Reader, all: readonly Evidence[]): Promise<Set<string>> {
  const sharedRows = new Map<string, number>();
  const paired = new Set<string>();
  for (const { person, earlier } of all) {
    const files = new Set<string>();
    for (const row of earlier) {
      if (files.has(row.fileKey) || paired.has(row.id) || !agree(row, person.keys)) continue;
      files.add(row.fileKey);
      paired.add(row.id);
      sharedRows.set(row.fileKey, (sharedRows.get(row.fileKey) ?? 0) + 1);
    }
    await nextTurn();
  }
  const versions = new Set<string>();
  for (const [fileKey, shared] of sharedRows) {
    const added = all.length - shared;
    if (!isSameFile(shared, added, 0)) continue;
    const size = await reader.count(rosterRows, { fileKey }, MOST_ON_A_ROSTER);
    if (isSameFile(shared, added, size - shared)) versions.add(fileKey);
  }
  return versions;
}

function distinct(accounts: readonly User[]): User[] {
  return [...new Map(accounts.map((user) => [user.id, user])).values()];
}

function soleOwner(rows: Evidence["earlier"]): User | undefined {
  const [user, another] = distinct(rows.map((row) => row.user));
  return another ? undefined : user;
}

/** The accounts that the same program has given another id. */
function othersById({ person, earlier }: Evidence): Set<string> {
  const others = new Set(earlier.filter((row) => haveOtherIds(row, person.keys)).map(({ userId }) => userId));
  for (const { idKey, userId } of earlier) if (idKey && idKey === person.keys.idKey) others.delete(userId);
  return others;
}

/** Now, or in an earlier roster. */
function bearsName({ person: { keys }, earlier }: Evidence, user: User): boolean {
  if (user.name && nameKeyOf(user.name) === keys.nameKey) return true;
  return earlier.some(({ userId, nameKey }) => userId === user.id && nameKey === keys.nameKey);
}

function rowsWithId({ person: { keys }, earlier }: Evidence): Evidence["earlier"] {
  return earlier.filter(({ idKey }) => idKey && idKey === keys.idKey);
}

/** An id carries a changed name, but not a wholly different one: two lists may use one number for two people. */
function rowsAgreeingById(evidence: Evidence): Evidence["earlier"] {
  const { name, keys } = evidence.person;
  const words = foldedWords(name);
  return rowsWithId(evidence).filter(
    ({ nameKey, idKind, user }) =>
      nameKey === keys.nameKey ||
      (idKind === keys.idKind && foldedWords(user.name).some((word) => words.includes(word))),
  );
}

/** Not if half of those that are known belong to other people, as when each class counts from 1. */
function areIdsStable(all: readonly Evidence[]): boolean {
  const known = all.filter((evidence) => rowsWithId(evidence).length > 0);
  return known.filter((evidence) => rowsAgreeingById(evidence).length > 0).length * 2 > known.length;
}

function byFile({ person: { keys }, earlier }: Evidence, versions: ReadonlySet<string>): User | undefined {
  const same = earlier.filter((row) => isSameRow(row, keys));
  return (
    soleOwner(same.filter(({ fileKey }) => fileKey === keys.fileKey)) ??
    soleOwner(same.filter(({ fileKey }) => versions.has(fileKey)))
  );
}

function byUsername(evidence: Evidence): User | undefined {
  const { person, usernameOwner: user } = evidence;
  if (!user || !isRealMember(user) || othersById(evidence).has(user.id)) return undefined;
  if (differ(identityKey(user.email ?? ""), identityKey(person.email ?? ""))) return undefined;
  return !user.name || !person.name || bearsName(evidence, user) ? user : undefined;
}

function byEmailAndName(evidence: Evidence): User | undefined {
  const { person, earlier, emailOwner } = evidence;
  if (!person.name || !person.email) return undefined;
  const { nameKey, emailKey } = person.keys;
  const user =
    emailOwner && bearsName(evidence, emailOwner)
      ? emailOwner
      : soleOwner(earlier.filter((row) => row.nameKey === nameKey && row.emailKey === emailKey));
  return user && !othersById(evidence).has(user.id) ? user : undefined;
}

/** Whether a row's id or its place in a file can be trusted depends on all the rows. */
export async function sureMatcher(
  reader: Reader,
  all: readonly Evidence[],
): Promise<(evidence: Evidence) => User | undefined> {
  const [versions, trustsIds] = [await findEarlierVersions(reader, all), areIdsStable(all)];
  return (evidence) =>
    (trustsIds ? soleOwner(rowsAgreeingById(evidence)) : undefined) ??
    byFile(evidence, versions) ??
    byUsername(evidence) ??
    byEmailAndName(evidence);
}

/** Dan may be Daniel, but Tom is not Amy. Without a name, there is no telling. */
function mayShareGivenName(...names: [string, string]): boolean {
  const [one = "", other = ""] = names.map((name) => foldedWords(splitName(name).given ?? "")[0]);
  return one.startsWith(other) || other.startsWith(one);
}

/** Whom to ask about, when a row has no sure match. */
export function possibleMatches(evidence: Evidence): User[] {
  const { person, earlier, namesakes, emailOwner } = evidence;
  const byAddress = emailOwner && mayShareGivenName(emailOwner.name, person.name) ? [emailOwner] : [];
  const others = othersById(evidence);
  return distinct([...byAddress, ...earlier.map(({ user }) => user), ...namesakes]).filter(
    ({ id }) => !others.has(id),
  );
}
