import { nested } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type Actor, about, audit, DELETED, holdAccount, publicUsers } from "#site/public/server.ts";
import type { BoardRule } from "../../part.ts";
import { suspendedFrom } from "../../rankings/server/ranking.ts";
import type { Board, Period, TableQuery } from "../contract.ts";
import {
  allTime,
  type Best,
  bests,
  entries,
  ranking,
  referenceOf,
  samePeriod,
  tableOf,
} from "./collections.ts";
import { bestOf, lowerTotal, removeGame } from "./scores.ts";
import { tableAt } from "./standings.ts";

const act = defineFacts({
  "leaderboards/struck": "Struck the score of {score} by {player} from {game}: {board}",
  "leaderboards/cleared": "Cleared the board {game}: {board}",
});

export const { refusal } = defineRefusals({
  "leaderboards/not-found": [404, "There is no such board. /api/leaderboards names them all."],
  "leaderboards/no-such-entry": [404, "That entry is not on the board any more."],
});

const PLAYERS_AT_ONCE = 25;

async function removePlayer(tx: Transaction, board: string, userId: string): Promise<void> {
  await tx.delete(entries, { userId, board });
  await ranking.remove(tx, await tx.find(bests, { where: { userId, board } }));
}

/** Takes what was gained in a day, week or month out of a board that adds up, and out of every other period's total. */
async function removeGain(tx: Transaction, rule: BoardRule, gain: Best, period: Period): Promise<void> {
  const { userId, board, score } = gain;
  for (const row of await tx.find(bests, { where: { userId, board, ...samePeriod(gain, period) } })) {
    if (ranking.tableOf(row) !== tableOf(row, "day")) continue;
    for (const each of ["day", "week", "month"] as const)
      await lowerTotal(tx, bestOf(row, each).id, row.score);
  }
  // A total that the game itself keeps, such as respect, is still the player's.
  if (!rule.totalOf) await lowerTotal(tx, bestOf(gain, "all").id, score);
}

/** A game leaves each of `boards`. On a board that adds up, the entry is the player's total in the table that `query` names. */
export function strikeEntry(
  services: Services,
  actor: Actor,
  { rule, boards }: { rule: BoardRule; boards: readonly BoardRule[] },
  reference: string,
  query: TableQuery,
): Promise<void> {
  const { store, clock } = services;
  const { period = "all" } = query;
  const { id: board, game, title } = rule;
  return commitChange(store, reference, async (tx) => {
    const single = await tx.get(entries, `${board}/${reference}`);
    const total = single ? undefined : await tx.get(bests, `${tableAt(services, board, query)}/${reference}`);
    const entry = single ?? total;
    if (!entry || referenceOf(entry) !== reference) throw refusal("leaderboards/no-such-entry");
    const { userId, score } = entry;
    await holdAccount(tx, userId);
    if (!total) await removeGame(tx, boards, reference);
    else if (period === "all") await removePlayer(tx, board, userId);
    else await removeGain(tx, rule, total, period);
    const player = (await publicUsers(tx, [userId])).get(userId) ?? DELETED;
    await audit(
      tx,
      actor,
      clock.now(),
      about(player, act("leaderboards/struck", { score, game: nested(game), board: nested(title) })),
    );
  });
}

/** A few players at a time, so that a large board holds nobody up. */
export async function clearBoard(
  { store, clock }: Services,
  actor: Actor,
  { id: board, game, title }: Board,
): Promise<void> {
  async function removeSome(tx: Transaction, table: string): Promise<boolean> {
    const rows = await tx.find(bests, { where: { table }, by: "key", limit: PLAYERS_AT_ONCE });
    for (const { userId } of rows) {
      await holdAccount(tx, userId);
      await removePlayer(tx, board, userId);
    }
    return rows.length === PLAYERS_AT_ONCE;
  }
  for (const table of [allTime(board), suspendedFrom(allTime(board))])
    while (await store.transaction(board, (tx) => removeSome(tx, table)));
  await commitChange(store, board, (tx) =>
    audit(tx, actor, clock.now(), act("leaderboards/cleared", { game: nested(game), board: nested(title) })),
  );
}
