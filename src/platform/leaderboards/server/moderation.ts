import { holdAccount, publicUsers } from "../../accounts/server/users.ts";
import { type Actor, audit } from "../../audit/log.ts";
import { commitChange } from "../../http/idempotency.ts";
import { defineRefusals } from "../../http/refusal.ts";
import type { Services } from "../../services.ts";
import type { Transaction } from "../../store/store.ts";
import type { Board } from "../contract.ts";
import { allTime, bests, entries, referenceOf } from "./collections.ts";
import { removeScore } from "./scores.ts";

export const { refusal } = defineRefusals({
  "leaderboards/not-found": [404, "There is no such board. /api/leaderboards names them all."],
  "leaderboards/no-such-entry": [404, "That entry is not on the board any more."],
});

const PLAYERS_AT_ONCE = 50;

async function removePlayer(tx: Transaction, board: string, userId: string): Promise<void> {
  await tx.delete(entries, { userId, board });
  await tx.delete(bests, { userId, board });
}

/** On a board that adds up, the entry is the player's whole total. */
export function strikeEntry(
  { store, clock }: Services,
  actor: Actor,
  { id: board }: Board,
  reference: string,
): Promise<void> {
  return commitChange(store, reference, async (tx) => {
    const single = await tx.get(entries, `${board}/${reference}`);
    const entry = single ?? (await tx.get(bests, `${allTime(board)}/${reference}`));
    if (!entry || referenceOf(entry) !== reference) throw refusal("leaderboards/no-such-entry");
    const { userId, score } = entry;
    await holdAccount(tx, userId);
    await (single ? removeScore(tx, board, reference) : removePlayer(tx, board, userId));
    const name = (await publicUsers(tx, [userId])).get(userId)?.username ?? "a deleted player";
    await audit(tx, actor, clock.now(), {
      action: "leaderboards/struck",
      summary: `Struck the score of ${score} by ${name} from ${board}`,
    });
  });
}

/** A few players at a time, so that a large board holds nobody up. */
export async function clearBoard(
  { store, clock }: Services,
  actor: Actor,
  { id: board }: Board,
): Promise<void> {
  async function removeSome(tx: Transaction): Promise<boolean> {
    const rows = await tx.find(bests, {
      where: { table: allTime(board) },
      by: "key",
      limit: PLAYERS_AT_ONCE,
    });
    for (const { userId } of rows) {
      await holdAccount(tx, userId);
      await removePlayer(tx, board, userId);
    }
    return rows.length === PLAYERS_AT_ONCE;
  }
  while (await store.transaction(board, removeSome));
  await commitChange(store, board, (tx) =>
    audit(tx, actor, clock.now(), { action: "leaderboards/cleared", summary: `Cleared the board ${board}` }),
  );
}
