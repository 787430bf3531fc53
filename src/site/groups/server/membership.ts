// Who is in a group, and who leads it. An admin counts as a leader of every group.

import type { Reader } from "#platform/public/store.ts";
import { type User, users } from "../../accounts/server/collections.ts";
import { toPublicUser } from "../../accounts/server/users.ts";
import type { GroupPerson } from "../contract.ts";
import { byName } from "../rules/groups.ts";
import {
  type Group,
  groupRecords,
  type Membership,
  membershipId,
  memberships,
  refusal,
} from "./collections.ts";

export type GroupRole = "leader" | "member";

async function roleOf(reader: Reader, groupId: string, userId?: string): Promise<GroupRole | undefined> {
  if (userId === undefined) return undefined;
  const own = await reader.get(memberships, membershipId(groupId, userId));
  if (own?.isLeader || (await reader.get(users, userId))?.role === "admin") return "leader";
  return own && "member";
}

async function requireMember(
  reader: Reader,
  groupId: string,
  userId: string | undefined,
): Promise<Group & { role: GroupRole }> {
  const role = await roleOf(reader, groupId, userId);
  const group = role && (await reader.get(groupRecords, groupId));
  if (!role || !group) throw refusal("groups/not-found");
  return { ...group, role };
}

async function requireLeader(reader: Reader, groupId: string, userId: string): Promise<Group> {
  const { role, ...group } = await requireMember(reader, groupId, userId);
  if (role !== "leader") throw refusal("groups/not-leader");
  return group;
}

function membershipsIn(reader: Reader, groupId: string): Promise<Membership[]> {
  return reader.find(memberships, { where: { groupId } });
}

export function toPerson(user: User): GroupPerson {
  const { id, username, name, image } = toPublicUser(user);
  return { id, username, name, image, isUnclaimed: user.isUnclaimed };
}

async function peopleIn(reader: Reader, groupId: string): Promise<(Membership & { person: GroupPerson })[]> {
  const all = await membershipsIn(reader, groupId);
  const accounts = await reader.getMany(
    users,
    all.map(({ userId }) => userId),
  );
  return all
    .flatMap((membership) => {
      const user = accounts.get(membership.userId);
      return user?.status === "active"
        ? { ...membership, person: toPerson(user), name: user.name || user.username }
        : [];
    })
    .sort(byName);
}

export const groups = {
  /** Nothing for an outsider, or for a visitor. */
  roleOf,
  /** As a member or a leader. */
  has: async (reader: Reader, groupId: string, userId: string | undefined): Promise<boolean> =>
    (await roleOf(reader, groupId, userId)) !== undefined,
  leads: async (reader: Reader, groupId: string, userId: string | undefined): Promise<boolean> =>
    (await roleOf(reader, groupId, userId)) === "leader",
  /** To an outsider there is no such group: 404. */
  requireMember,
  /** 404 for an outsider, and 403 for a member. */
  requireLeader,
  /** Nothing once it is deleted. */
  nameOf: async (reader: Reader, groupId: string): Promise<string | undefined> =>
    (await reader.get(groupRecords, groupId))?.name,
  /** A user's own. Being an admin adds none. */
  membershipsOf: (reader: Reader, userId: string): Promise<Membership[]> =>
    reader.find(memberships, { where: { userId } }),
  membershipsIn,
  /** Its members and leaders, in the order of their names. */
  peopleIn,
};
