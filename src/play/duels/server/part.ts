import { unowned } from "#platform/public/server.ts";
import { inspectEach, type Reader } from "#platform/public/store.ts";
import { contests } from "../../contests/server/collections.ts";
import type { PlayPart } from "../../part.ts";
import { PAGES } from "../pages.ts";
import { deleteAccount, exportAccount, mergeAccount, ownedBlocks } from "./account.ts";
import { type Duel, duels } from "./collections.ts";
import { duelNotices } from "./notices.ts";
import { followEnd, requireVisible, settle } from "./playing.ts";
import { blockRoutes, duelRoutes } from "./routes.ts";

async function checkDuel(reader: Reader, { id, isOpen }: Duel): Promise<string | false> {
  const contest = await reader.get(contests, id);
  if (!contest) return `The duel ${id} has no contest.`;
  return isOpen && contest.dueAt === undefined && `The duel ${id} would never be settled.`;
}

/** It follows `contests` among the parts, and so finds a game's end already in its entry. */
export const duelsPart: PlayPart = {
  name: "duels",
  collections: [
    unowned(duels, "Each has two owners. The hooks below merge and delete them, and `duelQuota` limits them"),
    ownedBlocks,
  ],
  pages: PAGES,
  routes(api, services) {
    duelRoutes(api, services);
    blockRoutes(api, services);
  },
  requireVisible,
  onGameEnd: followEnd,
  onGameWithdrawn: followEnd,
  onContestSettled: settle,
  notices: duelNotices,
  check: (store) => inspectEach(store, duels, checkDuel),
  mergeAccount,
  deleteAccount,
  exportAccount,
};
