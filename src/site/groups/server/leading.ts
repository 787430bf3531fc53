// What staff and a group's leaders do with it.

import { msg } from "#kernel/messages.ts";
import { badInput, type Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { newId, type Transaction } from "#platform/public/store.ts";
import { type User, users } from "../../accounts/server/collections.ts";
import { holdAccount, requireAccount } from "../../accounts/server/users.ts";
import { about, audit } from "../../audit/log.ts";
import type { GroupEdit, GroupView, NewGroup } from "../contract.ts";
import { LIMITS } from "../rules/groups.ts";
import {
  type Group,
  groupRecords,
  type Membership,
  membershipId,
  membershipQuota,
  memberships,
  refusal,
} from "./collections.ts";
import { groups } from "./membership.ts";
import { toGroupView } from "./views.ts";

const act = defineFacts({
  "groups/created": "Made the group {name}",
  "groups/renamed": "Renamed the group {before} to {name}",
  "groups/deleted": "Deleted the group {name}",
  "groups/members": "Changed the members of the group {name}",
  "groups/members:leader": "Made {player} a leader of the group {name}",
  "groups/members:member": "Made {player} a member of the group {name}",
  "groups/members:removed": "Took {player} out of the group {name}",
});

export function newMembership(
  groupId: string,
  userId: string,
  joinedAt: number,
  isLeader = false,
): Membership {
  return { id: membershipId(groupId, userId), groupId, userId, isLeader, joinedAt };
}

/** The account, if it is a member's. It then cannot be deleted before the commit. */
async function holdNewcomer(tx: Transaction, userId: string): Promise<User | undefined> {
  const user = await tx.get(users, userId);
  if (!user || user.guest || !(await holdAccount(tx, userId))) return undefined;
  if ((await membershipQuota.roomFor(tx, userId)) <= 0) throw refusal("groups/in-too-many");
  return user;
}

/** Gives whether that changed anything. */
async function setMembers(
  tx: Transaction,
  groupId: string,
  userIds: string[],
  now: number,
): Promise<boolean> {
  const [before, wanted] = [await groups.membershipsIn(tx, groupId), new Set(userIds)];
  const leaving = before.filter(({ isLeader, userId }) => !isLeader && !wanted.has(userId));
  for (const { userId } of before) wanted.delete(userId);
  if (before.length - leaving.length + wanted.size > LIMITS.people) throw refusal("groups/full");
  for (const userId of wanted)
    if (!(await holdNewcomer(tx, userId)))
      throw badInput({
        userIds: msg("Item {number} of userIds is not the id of a member's account.", {
          number: userIds.indexOf(userId) + 1,
        }),
      });
  await tx.deleteMany(
    memberships,
    leaving.map(({ id }) => id),
  );
  await tx.insertMany(
    memberships,
    [...wanted].map((userId) => newMembership(groupId, userId, now)),
  );
  return leaving.length + wanted.size > 0;
}

export function createGroup(
  { store, clock }: Services,
  caller: Caller,
  { name, userIds = [] }: NewGroup,
): Promise<GroupView> {
  return commitChange(store, "groups", async (tx) => {
    const group = { id: newId(), name, createdAt: clock.now(), touches: 0 };
    await requireAccount(tx, caller.id);
    await membershipQuota.require(tx, caller.id);
    if ((await tx.count(groupRecords, {}, LIMITS.groups)) >= LIMITS.groups) throw refusal("groups/too-many");
    await tx.insert(groupRecords, group);
    await tx.insert(memberships, newMembership(group.id, caller.id, group.createdAt, true));
    await setMembers(tx, group.id, userIds, group.createdAt);
    await audit(tx, caller, group.createdAt, act("groups/created", { name }));
    return toGroupView(tx, group, caller.id);
  });
}

function changeGroup<Reply>(
  { store, clock }: Services,
  caller: Caller,
  id: string,
  change: (tx: Transaction, group: Group, now: number) => Promise<Reply>,
): Promise<Reply> {
  return commitChange(store, id, async (tx) => {
    const group = await groups.requireLeader(tx, id, caller.id);
    await tx.update(groupRecords, { id }, { increment: { touches: 1 } });
    return change(tx, group, clock.now());
  });
}

export function editGroup(
  services: Services,
  caller: Caller,
  id: string,
  edit: GroupEdit,
): Promise<GroupView> {
  return changeGroup(services, caller, id, async (tx, group, now) => {
    const { name = group.name, userIds } = edit;
    if (name !== group.name) {
      await tx.update(groupRecords, { id }, { set: { name } });
      await audit(tx, caller, now, act("groups/renamed", { before: group.name, name }));
    }
    if (userIds && (await setMembers(tx, id, userIds, now)))
      await audit(tx, caller, now, act("groups/members", { name }));
    return toGroupView(tx, { ...group, name }, caller.id);
  });
}

/** Its events and parties stay closed to everyone else. */
export function deleteGroup(services: Services, caller: Caller, id: string): Promise<void> {
  return changeGroup(services, caller, id, async (tx, { name }, now) => {
    await tx.delete(memberships, { groupId: id });
    await tx.delete(groupRecords, { id });
    await audit(tx, caller, now, act("groups/deleted", { name }));
  });
}

/** An admin can leave a group without one, since an admin can also give it one again. */
async function requireAnotherLeader(
  tx: Transaction,
  caller: Caller,
  { groupId, isLeader }: Membership,
): Promise<void> {
  if (isLeader && caller.role !== "admin" && (await tx.count(memberships, { groupId, isLeader }, 2)) < 2)
    throw refusal("groups/last-leader");
}

interface MemberPath {
  id: string;
  userId: string;
}

/** Adds someone, or changes whether they lead. */
export function putMember(
  services: Services,
  caller: Caller,
  { id, userId }: MemberPath,
  leader?: boolean,
): Promise<GroupView> {
  return changeGroup(services, caller, id, async (tx, group, now) => {
    const before = await tx.get(memberships, membershipId(id, userId));
    const isLeader = leader ?? before?.isLeader ?? false;
    if (before?.isLeader === isLeader) return toGroupView(tx, group, caller.id);
    const user = await (before ? tx.get(users, userId) : holdNewcomer(tx, userId));
    if (user?.status !== "active") throw refusal("groups/no-such-user");
    if (before) await requireAnotherLeader(tx, caller, before);
    else if ((await tx.count(memberships, { groupId: id }, LIMITS.people)) >= LIMITS.people)
      throw refusal("groups/full");
    await tx.put(memberships, newMembership(id, userId, before?.joinedAt ?? now, isLeader));
    await audit(
      tx,
      caller,
      now,
      about(user, act(isLeader ? "groups/members:leader" : "groups/members:member", { name: group.name })),
    );
    return toGroupView(tx, group, caller.id);
  });
}

export function removeMember(services: Services, caller: Caller, { id, userId }: MemberPath): Promise<void> {
  return changeGroup(services, caller, id, async (tx, group, now) => {
    const membership = await tx.get(memberships, membershipId(id, userId));
    const user = await tx.get(users, userId);
    if (!membership || user?.status !== "active") throw refusal("groups/no-such-member");
    await requireAnotherLeader(tx, caller, membership);
    await tx.delete(memberships, { id: membership.id });
    await audit(tx, caller, now, about(user, act("groups/members:removed", { name: group.name })));
  });
}
