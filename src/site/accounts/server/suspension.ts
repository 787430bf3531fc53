import { defineFacts } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type Actor, about, audit } from "../../audit/log.ts";
import { devices, type User } from "./collections.ts";
import type { Accounts } from "./context.ts";
import { endPowers, requireAnotherAdmin } from "./roles.ts";
import { endSessions, removeDevices } from "./sessions.ts";

const act = defineFacts({
  "accounts/suspended": "Suspended {player}",
  "accounts/reinstated": "Reinstated {player}",
});

export interface SuspensionEdit {
  suspended?: boolean;
  reason?: string;
}

/** Suspends, reinstates, or changes the reason. The caller saves the user that it gives, in the same transaction. */
export async function changeSuspension(
  tx: Transaction,
  accounts: Accounts,
  actor: Actor,
  user: User,
  edit: SuspensionEdit,
): Promise<User> {
  const { suspension: before } = user;
  const { suspended = before !== undefined, reason = before?.reason ?? "" } = edit;
  if (suspended ? reason === before?.reason : !before) return user;

  const now = accounts.clock.now();
  if (suspended) {
    await requireAnotherAdmin(tx, user);
    await endPowers(tx, accounts, user.id);
    // The devices stay meanwhile, so that their tokens are refused with the reason.
    for (const { id } of await tx.find(devices, { where: { userId: user.id } }))
      await endSessions(tx, accounts, id);
  }
  // A guest has no other way back in.
  if (!suspended && !user.guest) await removeDevices(tx, accounts, user.id);
  for (const part of accounts.hooks) await part.onSuspension?.(tx, user.id, suspended, accounts);
  await audit(
    tx,
    actor,
    now,
    suspended ? about(user, act("accounts/suspended"), reason) : about(user, act("accounts/reinstated")),
  );
  return { ...user, suspension: suspended ? { at: before?.at ?? now, reason } : undefined };
}
