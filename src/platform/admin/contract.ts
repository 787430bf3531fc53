import { z } from "zod";
import { heldUsername, ownUser } from "../accounts/contract.ts";
import { ROLES } from "../http/access.ts";
import { choice, date, line, listOf, listQuery, optional, whole } from "../http/contract.ts";

const MOST_MONEY = 1_000_000_000;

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
