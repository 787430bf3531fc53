import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { date, id, line, listOf, listQuery, optional } from "#platform/public/contract.ts";
import { publicUser } from "../accounts/contract.ts";
import { LIMITS } from "./rules/groups.ts";

const name = line().min(1, msg("Give the group a name.")).max(LIMITS.name);
const userIds = optional(z.array(id).max(LIMITS.people - 1));

export const newGroupBody = z.object({ name, userIds: userIds.describe("Its members. The caller leads it") });
export type NewGroup = z.output<typeof newGroupBody>;

export const groupEditBody = z.object({
  name: name.optional(),
  userIds: userIds.describe("Replaces its members. The leaders stay"),
});
export type GroupEdit = z.output<typeof groupEditBody>;

export const memberParams = z.object({ id, userId: id });
export const memberBody = z.object({
  leader: optional(z.boolean("leader is true or false.")).describe("Left as it is, or false for a newcomer"),
});

export const groupsQuery = listQuery(["name"], "asc", 100).extend({
  mayLead: optional(z.stringbool()).describe("true lists only those that the caller may change"),
});
export type GroupsQuery = z.output<typeof groupsQuery>;

const groupSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    link: z.string(),
    size: z.int().describe("How many members it has, besides its leaders"),
    mayLead: z.boolean().describe("The caller leads it, or is an admin"),
    date,
  })
  .meta({ id: "GroupSummary" });
export type GroupSummary = z.output<typeof groupSummary>;
export const groupList = listOf(groupSummary);

export const groupPerson = publicUser
  .pick({ id: true, username: true, name: true, image: true })
  .extend({ isUnclaimed: z.literal(true).optional().describe("From a roster, and has not logged in yet") })
  .meta({ id: "GroupPerson" });
export type GroupPerson = z.output<typeof groupPerson>;

export const group = groupSummary
  .extend({
    leaders: z.array(groupPerson),
    members: z.array(groupPerson).describe("Only a leader sees those who have not logged in yet"),
    userIds: z.array(z.string()).describe("Of those members"),
  })
  .meta({ id: "Group" });
export type GroupView = z.output<typeof group>;

export const candidatesQuery = z.object({
  q: optional(line().max(100)).describe("Words that the username or the name must contain"),
});
export const candidateList = z.object({ items: z.array(groupPerson).describe("At most 20") });

/** What a roster does to one group. */
export const classChange = z.object({
  id: z.string().nullable().describe("null until it is made"),
  name: z.string(),
  isNew: z.boolean(),
  people: z.int().describe("How many of the roster are in it afterwards"),
  joining: z.int(),
  leaving: z.int(),
  isFull: z.literal(true).optional().describe("A limit keeps some of them out"),
});
export type ClassChange = z.output<typeof classChange>;
