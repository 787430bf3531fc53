import { sum } from "#kernel/numbers.ts";
import { type List, MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inEnglish, isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers, requirePlayer } from "#site/public/server.ts";
import { gameTextOf } from "../../contests/format.ts";
import { formatOf, loadContest } from "../../contests/server/context.ts";
import { resultOf } from "../../contests/server/standings.ts";
import type { DuelPlayer, DuelRecord, DuelsQuery, DuelView } from "../contract.ts";
import { linkToDuel } from "../pages.ts";
import { SIDES, type Side } from "../rules/duel.ts";
import { blockId, blocks, type Duel, duels, playerOn, refusal, sideOf } from "./collections.ts";
import { entriesOf, isDone, mayCancel } from "./playing.ts";

export interface Viewer {
  id: string | undefined;
  /** Where the links that they pass on begin. */
  origin: string;
}

export async function toDuelView(services: Services, duel: Duel, viewer: Viewer): Promise<DuelView> {
  const { store, clock } = services;
  const { id, isOpen, winner, options } = duel;
  const [format, own] = [formatOf(services, duel), sideOf(duel, viewer.id)];
  const [{ closesAt }, entries, people, subject] = await Promise.all([
    loadContest(store, id),
    entriesOf(store, duel),
    publicUsers(
      store,
      SIDES.flatMap((side) => playerOn(duel, side) ?? []),
    ),
    format.subjectOf?.(store, options),
  ]);
  function playerView(side: Side): DuelPlayer {
    const entry = entries[side];
    // A result would tell the second player how far the game can be taken.
    const shown = !isOpen || side === own ? entry : undefined;
    return {
      user: people.get(playerOn(duel, side) ?? "") ?? null,
      progress: entry ? (isDone(entry) ? "done" : "playing") : "waiting",
      result: shown ? resultOf(services, duel, shown) : null,
      link: shown?.attempts[0]?.link ?? null,
    };
  }
  return {
    id,
    link: linkToDuel(id),
    url: viewer.origin + linkToDuel(id),
    status: duel.status ?? "open",
    winnerId: (winner && winner !== "tie" && playerOn(duel, winner)) || null,
    winner: winner ?? null,
    format: duel.format,
    formatTitle: format.title,
    subject: typeof subject === "object" ? inEnglish(subject) : (subject ?? null),
    gameText: gameTextOf(format, subject),
    options: { ...options },
    rules: inEnglish(format.describe(options)),
    rulesText: format.describe(options),
    columns: format.columns,
    challenger: playerView("challenger"),
    opponent: duel.opponentId === undefined ? null : playerView("opponent"),
    side: own ?? null,
    mayDecline: isOpen && own === "opponent" && !entries.opponent,
    mayCancel: isOpen && own === "challenger" && mayCancel(duel, entries),
    rematchId: (own && duel.rematchId) ?? null,
    createdAt: isoDate(duel.createdAt),
    closesAt: isoDate(closesAt),
    leftMs: isOpen ? Math.max(0, closesAt - clock.now()) : 0,
  };
}

/** One page of those on either side. */
export async function findDuels(
  reader: Reader,
  userId: string,
  { page, size, sort, status }: DuelsQuery,
): Promise<List<Duel>> {
  const wheres = SIDES.map((side) => ({
    [`${side}Id`]: userId,
    ...(status && { isOpen: status === "open" }),
  }));
  const totals = await Promise.all(wheres.map((where) => reader.count(duels, where, MAX_LIST_LENGTH)));
  const found = await Promise.all(
    wheres.map((where) => reader.find(duels, { where, by: "createdAt", sort, limit: page * size })),
  );
  const merged = found
    .flat()
    .sort((a, b) => (sort === "asc" ? 1 : -1) * (a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1)));
  const total = Math.min(MAX_LIST_LENGTH, sum(totals));
  return { items: merged.slice((page - 1) * size, page * size), page, size, total };
}

export async function readRecord(reader: Reader, caller: Caller, username: string): Promise<DuelRecord> {
  const { id } = await requirePlayer(reader, username, caller);
  const user = (await publicUsers(reader, [id])).get(id);
  if (!user) throw refusal("duels/no-such-player");
  type Winner = NonNullable<Duel["winner"]>;
  /** Of those that the caller began, and of those that the other did. */
  const count = async (inOwn: Winner, inTheirs: Winner): Promise<number> =>
    (await reader.count(duels, { challengerId: caller.id, opponentId: id, winner: inOwn }, MAX_LIST_LENGTH)) +
    (await reader.count(
      duels,
      { challengerId: id, opponentId: caller.id, winner: inTheirs },
      MAX_LIST_LENGTH,
    ));
  return {
    user,
    wins: await count("challenger", "opponent"),
    losses: await count("opponent", "challenger"),
    ties: await count("tie", "tie"),
    blocked: (await reader.get(blocks, blockId(caller.id, id))) !== undefined,
  };
}
