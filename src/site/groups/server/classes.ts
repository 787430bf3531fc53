// The groups that a roster's class column makes, and who joins and leaves them.

import { groupBy, maxBy } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { DAY } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { holdAccount } from "../../accounts/server/users.ts";
import type { ClassChange } from "../contract.ts";
import { byName, groupKey, LIMITS } from "../rules/groups.ts";
import { type Group, groupRecords, type Membership, membershipQuota, memberships } from "./collections.ts";
import { newMembership } from "./leading.ts";
import { groups } from "./membership.ts";

/** Files that follow each other sooner are parts of one list. */
const ANOTHER_YEAR = 90 * DAY;

export interface Roster {
  /** Someone who has no account yet needs an id all the same. */
  people: { userId: string; isNew: boolean; groups: string[] }[];
  /** The column gives each person's one class, and not one of their courses. */
  isOfClasses: boolean;
}

interface Listed {
  name: string;
  userIds: Set<string>;
}

interface PlannedGroup {
  group: Group;
  isNew: boolean;
  /** A limit keeps the group from being made, or someone from joining it. */
  isFull?: boolean;
  /** Those of the roster who are in it afterwards. */
  people: number;
  joining: Membership[];
  leaving: Membership[];
  /** A leader had added them, and now a roster gives it as their class. */
  confirmed?: Membership[];
}

/** By key, each under its commonest spelling. */
function listClasses({ people }: Roster): Map<string, Listed> {
  const rows = people.flatMap(({ userId, groups }) => groups.map((name) => ({ userId, name })));
  return new Map(
    Object.values(groupBy(rows, ({ name }) => `key ${groupKey(name)}`)).map((own) => {
      const { name } = must(
        maxBy(Object.values(groupBy(own, (row) => `as ${row.name}`)), ({ length }) => length)?.[0],
      );
      return [groupKey(name), { name, userIds: new Set(own.map(({ userId }) => userId)) }];
    }),
  );
}

/** Of the groups with that name, the one that has most of these people. Or one that has them, and was renamed since. */
function findGroup(
  all: (Group & { key: string })[],
  key: string,
  shared: (group: Group) => number,
  size: number,
): Group | undefined {
  const fitting = all.filter(
    (each) => each.key === key || (each.classKey === key && shared(each) * 2 > size),
  );
  return maxBy(fitting, (each) => shared(each) * 2 + Number(each.classKey === key));
}

/** Those who have left the school, if this is another year's class under the same name. */
function leaversOf(before: Membership[], roster: Roster, { userIds }: Listed, now: number): Membership[] {
  const inFile = new Set(roster.people.map(({ userId }) => userId));
  const absent = before.filter(
    ({ isClass, userId, joinedAt }) => isClass && !inFile.has(userId) && joinedAt < now - ANOTHER_YEAR,
  );
  const staying = before.filter(({ userId }) => userIds.has(userId)).length;
  const newcomers = userIds.size - staying;
  return newcomers > staying && newcomers * 2 >= absent.length ? absent : [];
}

async function plan(reader: Reader, roster: Roster, now: number): Promise<PlannedGroup[]> {
  const classes = listClasses(roster);
  if (classes.size === 0) return [];
  const all = (await reader.find(groupRecords, {})).map((each) => ({ ...each, key: groupKey(each.name) }));
  const held = new Map<string, Membership[]>();
  for (const { userId, isNew, groups: names } of roster.people)
    held.set(userId, isNew || names.length === 0 ? [] : await groups.membershipsOf(reader, userId));

  const planned = new Map<string, PlannedGroup>();
  /** The group of each person's row. */
  const classOf = new Map<string, string>();
  let room = LIMITS.groups - all.length;
  for (const [classKey, listed] of classes) {
    const userIds = [...listed.userIds];
    const isIn = (userId: string, { id }: Group): boolean =>
      must(held.get(userId)).some(({ groupId }) => groupId === id);
    const free = all.filter(({ id }) => !planned.has(id));
    const found = findGroup(
      free,
      classKey,
      (each) => userIds.filter((id) => isIn(id, each)).length,
      userIds.length,
    );
    const { id, name, createdAt, touches } = found ?? {
      id: newId(),
      name: listed.name,
      createdAt: now,
      touches: 0,
    };
    const group = { id, name, createdAt, classKey, touches: touches + 1 };
    const before = found ? await groups.membershipsIn(reader, id) : [];
    const leaving = roster.isOfClasses ? leaversOf(before, roster, listed, now) : [];
    const outside = userIds.filter((userId) => !isIn(userId, group));
    // A new group keeps a place for its leader.
    const places = found
      ? LIMITS.people - before.length + leaving.length
      : room-- > 0
        ? LIMITS.people - 1
        : 0;
    const joining = outside
      .filter((userId) => must(held.get(userId)).length < LIMITS.groupsOfOne)
      .slice(0, Math.max(0, places))
      .map(
        (userId): Membership => ({
          ...newMembership(id, userId, now),
          isClass: roster.isOfClasses || undefined,
        }),
      );
    for (const each of joining) must(held.get(each.userId)).push(each);
    for (const userId of userIds) if (isIn(userId, group)) classOf.set(userId, id);
    const confirmed = before.filter(
      (each) => roster.isOfClasses && listed.userIds.has(each.userId) && !each.isLeader && !each.isClass,
    );
    const left = outside.length - joining.length;
    planned.set(id, {
      group,
      isNew: !found,
      isFull: left > 0,
      people: userIds.length - left,
      joining,
      leaving,
      confirmed,
    });
  }

  for (const [userId, groupId] of roster.isOfClasses ? classOf : []) {
    for (const former of must(held.get(userId)).filter((each) => each.isClass && each.groupId !== groupId)) {
      const { key: _key, ...group } = must(all.find(({ id }) => id === former.groupId));
      const own = planned.get(group.id) ?? {
        group: { ...group, touches: group.touches + 1 },
        isNew: false,
        people: 0,
        joining: [],
        leaving: [],
      };
      own.leaving.push(former);
      planned.set(group.id, own);
    }
  }
  return [...planned.values()];
}

function toChanges(planned: PlannedGroup[], isSaved: boolean): ClassChange[] {
  return planned
    .map(({ group, isNew, isFull, people, joining, leaving }) => ({
      id: isNew && !(isSaved && people > 0) ? null : group.id,
      name: group.name,
      isNew,
      people,
      joining: joining.length,
      leaving: leaving.length,
      isFull: isFull || undefined,
    }))
    .sort(byName);
}

export async function previewClasses(reader: Reader, roster: Roster, now: number): Promise<ClassChange[]> {
  return toChanges(await plan(reader, roster, now), false);
}

/** The caller has made or holds each of the accounts. Whoever sent the roster leads the groups that it makes. */
export async function saveClasses(
  tx: Transaction,
  roster: Roster,
  leaderId: string,
  now: number,
): Promise<ClassChange[]> {
  const planned = await plan(tx, roster, now);
  const saved = planned.filter(({ isNew, people }) => !isNew || people > 0);
  await tx.putMany(
    groupRecords,
    saved.map(({ group }) => group),
  );
  await tx.deleteMany(
    memberships,
    saved.flatMap(({ leaving }) => leaving.map(({ id }) => id)),
  );
  await tx.insertMany(
    memberships,
    saved.flatMap(({ joining }) => joining),
  );
  await tx.putMany(
    memberships,
    saved.flatMap(({ confirmed = [] }) => confirmed.map((each): Membership => ({ ...each, isClass: true }))),
  );
  const made = saved.filter(({ isNew }) => isNew);
  if (made.length > 0 && (await holdAccount(tx, leaderId))) {
    const led = made.slice(0, await membershipQuota.roomFor(tx, leaderId));
    await tx.putMany(
      memberships,
      led.map(({ group }) => newMembership(group.id, leaderId, now, true)),
    );
  }
  return toChanges(planned, true);
}
