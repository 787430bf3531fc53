import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { totalQuota } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import { LIMITS } from "../rules/groups.ts";

export interface Group {
  id: string;
  name: string;
  /** Of the class that a roster last listed for it, so that the roster finds it again under a new name. */
  classKey?: string;
  createdAt: number;
  /** Every change to its people raises it, so that two such changes conflict. */
  touches: number;
}

export interface Membership {
  id: string;
  groupId: string;
  userId: string;
  isLeader: boolean;
  joinedAt: number;
  /** A roster gave the group as this person's class, so a later roster may move them on. */
  isClass?: true;
}

export const groupRecords = collection<Group>("groups");
export const memberships = collection<Membership>(
  "groupMembers",
  { fields: ["groupId", "isLeader"] },
  { fields: ["userId", "joinedAt"] },
);
export const membershipQuota = totalQuota(memberships, {
  owner: "userId",
  most: LIMITS.groupsOfOne,
  what: msg("groups"),
});

export function membershipId(groupId: string, userId: string): string {
  return `${groupId}/${userId}`;
}

export const { refusal } = defineRefusals({
  "groups/not-leader": [403, "Only the group's leaders can do this."],
  "groups/not-found": [404, "There is no such group."],
  "groups/no-such-member": [404, "That person is not in this group."],
  "groups/no-such-user": [404, "There is no such account. A guest must sign up first."],
  "groups/last-leader": [409, "A group needs a leader. Make someone else one first."],
  "groups/full": [409, msg("A group holds up to {limit, number} people.", { limit: LIMITS.people })],
  "groups/too-many": [
    409,
    msg("A site has up to {limit, number} groups. Delete one first.", { limit: LIMITS.groups }),
  ],
  "groups/in-too-many": [
    409,
    msg("One person can be in up to {limit, number} groups.", { limit: LIMITS.groupsOfOne }),
  ],
});
