import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, date, line, optional } from "#platform/public/contract.ts";
import { passwordBody } from "../accounts/contract.ts";
import { ADMISSIONS, isDomain, splitDomains } from "./rules/admission.ts";

const next = optional(z.string().max(2000)).describe("The page of this site to come back to");

export const startQuery = z.object({
  next,
  invite: optional(line().max(100)),
  signupCode: optional(line().max(200)),
  remember: z.stringbool().default(true).describe("false gives no device token, for a shared computer"),
  keepGuestGames: z.stringbool().default(true).describe("Moves the calling guest's games to the account"),
});
export type Wishes = z.output<typeof startQuery>;

export const linkBody = passwordBody;
export const confirmBody = z.object({ next });
export const departure = z.object({ url: z.string().describe("Where to send this browser") });

export const newcomerView = z.object({
  label: z.string().describe("The address or name at the provider, if it gave one"),
  next: z.string().describe("The page of this site that they were on their way to"),
});
export const slipAnswer = z.object({
  slip: line()
    .min(1, msg("Enter the code on your slip."))
    .max(100)
    .nullable()
    .describe("null for someone who has none"),
  signupCode: optional(line().max(200)).describe("For someone without a slip, where the site has a code"),
});
export type SlipAnswer = z.output<typeof slipAnswer>;

export const ownSso = z.object({
  link: z
    .object({ label: z.string().describe("The address or name at the provider, if it gave one"), date })
    .nullable(),
  confirmed: z.boolean().describe("Whether this login's user proved who they are in the last ten minutes"),
  canConfirm: z.boolean().describe("Whether signing in at the provider again can prove that"),
});
export type OwnSso = z.output<typeof ownSso>;

const domains = z
  .array(line().max(2000))
  .max(50)
  .overwrite(splitDomains)
  .refine((all) => all.every(isDomain), msg("Give the part after the @, such as school.example.org."));

export const policyBody = z
  .object({ newAccounts: choice(ADMISSIONS), domains: domains.default([]) })
  .refine(({ newAccounts, domains }) => newAccounts !== "domains" || domains.length > 0, {
    path: ["domains"],
    message: msg("Name at least one domain."),
  });

export const policyReply = z.object({ newAccounts: z.enum(ADMISSIONS), domains: z.array(z.string()) });

export const ssoSetup = policyReply.extend({
  issuer: z.string().nullable().describe("null while single sign-on is not set up"),
  isPublic: z.boolean().describe("The issuer is not one organisation's own, so `anyone` is refused"),
  mustChoose: z.boolean().describe("`anyone` was chosen for such an issuer, and counts as `nobody`"),
  redirectUri: z.string().describe("To register at the provider"),
  problem: z.string().nullable().describe("Why the provider cannot be used right now"),
});
export type SsoSetup = z.output<typeof ssoSetup>;
