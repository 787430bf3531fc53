import type { Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { type NoticeDetails, type NoticeSource, notify, publicUsers } from "#site/public/server.ts";
import { formatOf } from "../../contests/server/context.ts";
import { linkToDuel } from "../pages.ts";
import { NOTICE_KINDS, type NoticeKindName, otherSide, type Side } from "../rules/duel.ts";
import { type Duel, duels, playerOn } from "./collections.ts";

/** A player has one notice for each duel, and its latest news replaces the one before. */
export function subjectOf({ id }: Duel): string {
  return `duel/${id}`;
}

export async function tell(
  tx: Transaction,
  services: Services,
  duel: Duel,
  side: Side,
  kind: NoticeKindName,
): Promise<void> {
  const userId = playerOn(duel, side);
  if (!userId) return;
  await notify(tx, services, userId, {
    subject: subjectOf(duel),
    code: `duels/${kind}`,
    values: { duelId: duel.id, side, game: formatOf(services, duel).title },
    at: services.clock.now(),
  });
}

const describe: NoticeDetails = async (reader, { duelId, side, game = "" }) => {
  const duel = await reader.get(duels, String(duelId));
  const rivalId = duel && playerOn(duel, otherSide(side === "opponent" ? side : "challenger"));
  const rival = rivalId && (await publicUsers(reader, [rivalId])).get(rivalId);
  if (!duel || !rival) return undefined;
  const { username, nickname: name = username } = rival;
  return {
    link: linkToDuel(duel.id),
    values: { duelId: duel.id, format: duel.format, game, username, name },
  };
};

export const duelNotices: NoticeSource = {
  kinds: Object.fromEntries(NOTICE_KINDS.map((kind) => [`duels/${kind}`, describe])),
};
