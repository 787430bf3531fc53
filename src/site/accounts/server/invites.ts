import { findOne, type Reader, type Transaction } from "#platform/public/store.ts";
import { type Invite, invites } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { hashCode } from "./secrets.ts";

export function stateOf({ uses, used, expiresAt }: Invite, now: number): "open" | "spent" | "expired" {
  if (uses !== undefined && used >= uses) return "spent";
  return expiresAt !== undefined && expiresAt <= now ? "expired" : "open";
}

function refuse(code: `auth/invite-${"unknown" | "spent" | "expired"}`): never {
  throw refusal(code, { fields: { invite: refusal(code).text } });
}

/** The invitation with this code, or a refusal that says why it lets nobody in. */
export async function requireInvite(reader: Reader, code: string, now: number): Promise<Invite> {
  const invite = await findOne(reader, invites, { where: { codeHash: hashCode(code) } });
  if (!invite) refuse("auth/invite-unknown");
  const state = stateOf(invite, now);
  if (state !== "open") refuse(`auth/invite-${state}`);
  return invite;
}

/** Takes one use, in the transaction that makes the account. Those who compete for the last one write one document. */
export async function redeemInvite(tx: Transaction, code: string, now: number): Promise<void> {
  const invite = await requireInvite(tx, code, now);
  await tx.put(invites, { ...invite, used: invite.used + 1 });
}
