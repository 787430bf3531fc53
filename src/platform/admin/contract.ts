import { z } from "zod";
import { heldUsername, ownUser } from "../accounts/contract.ts";
import { ROLES } from "../http/access.ts";
import { choice, date, line, listOf, listQuery, moment, optional, whole } from "../http/contract.ts";

const MOST_MONEY = 1_000_000_000;
const MOST_USES = 100_000;

export const usersQuery = listQuery(["username", "date", "role"], "asc").extend({
  q: optional(line().max(100)).describe("Words that the username, name or e-mail must contain"),
});
export type UsersQuery = z.output<typeof usersQuery>;

export const managedUser = ownUser.extend({ money: z.int() }).meta({ id: "ManagedUser" });
export type ManagedUser = z.output<typeof managedUser>;
export const userList = listOf(managedUser);

export const userEdit = z.object({
  role: optional(choice(ROLES)),
  money: optional(whole(0, MOST_MONEY)),
  username: heldUsername.optional(),
});
export type UserEdit = z.output<typeof userEdit>;

export const resetLink = z.object({ url: z.string(), resetToken: z.string(), expiresAt: date });

export const newInvite = z.object({
  uses: optional(whole(1, MOST_USES)).describe("How many may join with it. Any number, if not given"),
  expiresAt: optional(moment).describe("Never, if not given"),
  label: optional(line().max(60)).describe("Whom it is for. Only admins see it"),
});
export type NewInvite = z.output<typeof newInvite>;

export const inviteView = z
  .object({
    id: z.string(),
    code: z.string().describe("For the invite field of a sign-up"),
    url: z.string(),
    label: z.string(),
    uses: z.int().nullable(),
    used: z.int(),
    state: z.enum(["open", "spent", "expired"]),
    expiresAt: date.nullable(),
    date,
  })
  .meta({ id: "Invite" });
export type InviteView = z.output<typeof inviteView>;
export const invitesQuery = listQuery(["date"], "desc");
export const inviteList = listOf(inviteView);

export const auditQuery = listQuery(["date"], "desc");
export const auditList = listOf(
  z.object({
    id: z.string(),
    date,
    actorId: z.string(),
    actorName: z.string(),
    action: z.string(),
    summary: z.string(),
  }),
);
