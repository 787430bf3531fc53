// A user's records in all the parts. For each part in turn: its hook, then its `owned` collections.
import { ownershipsOf } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import type { Accounts } from "./context.ts";
import { holdAccount } from "./users.ts";

export async function mergeRecords(accounts: Accounts, guestId: string, heirId: string): Promise<void> {
  const steps = accounts.hooks.flatMap((part) => [
    part.mergeAccount,
    ...ownershipsOf(part).map(({ mergeSome }) => mergeSome),
  ]);
  for (const step of steps) {
    if (!step) continue;
    const mergeSome = async (tx: Transaction): Promise<boolean> =>
      Boolean(await holdAccount(tx, heirId)) && step(tx, guestId, heirId, accounts);
    while (await accounts.store.transaction(heirId, mergeSome));
  }
}

export async function deleteRecords(accounts: Accounts, userId: string): Promise<void> {
  for (const part of accounts.hooks) {
    await part.deleteAccount?.(accounts, userId);
    for (const { deleteSome } of ownershipsOf(part))
      while (await accounts.store.transaction(userId, (tx) => deleteSome(tx, userId, accounts)));
  }
}

export function exportRecords(accounts: Accounts, userId: string): Record<string, AsyncIterable<unknown>> {
  const lists = accounts.hooks.flatMap((part) => [
    part.exportAccount?.(accounts, userId),
    ...ownershipsOf(part).map(({ exportLists }) => exportLists(accounts, userId)),
  ]);
  return Object.assign({}, ...lists);
}
