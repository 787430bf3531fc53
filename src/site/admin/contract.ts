import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  choice,
  date,
  id,
  line,
  listOf,
  listQuery,
  moment,
  optional,
  whole,
} from "#platform/public/contract.ts";
import { ROLES } from "#platform/public/http.ts";
import { fullName, heldUsername, ownUser, passwordBody } from "../accounts/contract.ts";

const MOST_MONEY = 1_000_000_000;
const MOST_USES = 100_000;

export const usersQuery = listQuery(["username", "date", "role"], "asc").extend({
  q: optional(line().max(100)).describe("Words that the username, name or e-mail must contain"),
});
export type UsersQuery = z.output<typeof usersQuery>;

export const managedUser = ownUser
  .extend({
    money: z.int(),
    suspended: z.boolean(),
    reason: z.string().optional().describe("Of the suspension"),
    isUnclaimed: z.literal(true).optional().describe("From a roster, and has not logged in yet"),
  })
  .meta({ id: "ManagedUser" });
export type ManagedUser = z.output<typeof managedUser>;
export const userList = listOf(managedUser);

export const tidying = z.object({
  username: heldUsername.optional(),
  name: fullName.optional(),
  imageId: id
    .nullish()
    .refine((given) => typeof given !== "string", msg("Staff can only remove a picture, with null."))
    .describe("null removes the picture"),
});
export type Tidying = z.output<typeof tidying>;

const KEEP_SLIPS = "true lets the unused slips that a removed admin printed go on working";

export const userEdit = tidying.extend({
  password: passwordBody.shape.password.describe("The caller's own, to make an admin or to reinstate one"),
  keepSlips: optional(z.boolean(msg("keepSlips is true or false."))).describe(KEEP_SLIPS),
  role: optional(choice(ROLES)),
  money: optional(whole(0, MOST_MONEY)),
  suspended: optional(z.boolean(msg("suspended is true or false."))),
  reason: line().max(300).optional().describe("What a suspended member is told on logging in"),
});
export type UserEdit = z.output<typeof userEdit>;

export const deletionQuery = z.object({
  keepSlips: optional(z.stringbool({ error: msg("keepSlips is true or false.") })).describe(KEEP_SLIPS),
});

export const slipsQuery = listQuery(["username"], "asc");
export const slipList = listOf(ownUser.pick({ id: true, username: true, name: true, role: true }));
export type SlipList = z.output<typeof slipList>;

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

const disk = z.object({ size: z.number(), free: z.number() }).describe("In bytes");

export const overview = z.object({
  days: z
    .array(z.object({ day: z.string(), players: z.int(), games: z.int() }))
    .describe("The last 30 days: the games that ended, and how many people played them"),
  members: z.int(),
  storage: z.object({ bytes: z.number(), disk: disk.optional() }),
  backups: z.object({
    lastGood: z.object({ date, bytes: z.int(), isDownload: z.boolean() }).optional(),
    schedule: z
      .object({
        folder: z.string(),
        keep: z.int(),
        kept: z.int(),
        bytes: z.number().describe("Of those that are kept"),
        next: date.optional(),
        failedAt: date.optional().describe("Of the last try, if it failed"),
        isRunning: z.boolean(),
      })
      .optional(),
  }),
  attention: z.array(z.object({ code: z.string(), title: z.string(), text: z.string() })),
  checklist: z.object({
    name: z.boolean(),
    logo: z.boolean(),
    people: z.boolean(),
    event: z.boolean(),
    backups: z.boolean(),
  }),
});
export type Overview = z.output<typeof overview>;
