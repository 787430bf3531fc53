import { z } from "zod";
import { idParams } from "#platform/public/contract.ts";
import { type Api, everyItem, readList, sliceList } from "#platform/public/http.ts";
import { CommandError, languageOf, owned, type Services, unowned } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { createAnswerer } from "#platform/public/sockets.ts";
import { convertEach, NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Accounts } from "#site/public/server.ts";
import type { Formats, PlayPart } from "../../part.ts";
import { contestView, formatList, formatsQuery, requests } from "../contract.ts";
import { canPause, liveSecondsOf, mostPlayersOf } from "../format.ts";
import { followGame, forgetGame, mergeEntries, requireVisible } from "./attempts.ts";
import { checkContests } from "./check.ts";
import { contests, entries, ranking, restrictedGames, setups } from "./collections.ts";
import { CONTEST_ROOMS } from "./context.ts";
import { deleteEntries, settleAllDue, suspendEntries } from "./settling.ts";
import { readContest } from "./standings.ts";

const tags = ["Events"];

export function listFormats(features: readonly PlayPart[], served: readonly PlayPart[]): Formats {
  const listed = features.flatMap(({ name, formats = [] }) =>
    formats.map((format) => ({ ...format, feature: name })),
  );
  const all = new Map(listed.map((format) => [format.id, format]));
  const twice = listed.find((format) => all.get(format.id) !== format);
  if (twice) throw new CommandError(`Two formats have the id ${twice.id}. Rename one.`);
  return { all, isOffered: (id) => served.some(({ name }) => name === all.get(id)?.feature) };
}

function routes(api: Api, services: Services): void {
  const { all, isOffered } = services.formats;
  const offered = [...all.values()]
    .filter(({ id }) => isOffered(id))
    .map((format) => ({
      ...format,
      pausable: canPause(format),
      partyOnly: format.isLiveOnly ?? false,
      selfTimed: format.shared !== undefined && !format.live?.heedsSeconds,
      partyPlayers: mostPlayersOf(format),
      partySeconds: liveSecondsOf(format, format.options.parse({})),
      options: { ...z.toJSONSchema(format.options), required: [] },
    }));

  api.get(
    "/api/formats",
    {
      config: { subject: { kind: "asset" } },
      schema: {
        tags,
        summary: "The ways to play an event, or a party's round",
        querystring: formatsQuery,
        response: { 200: formatList },
      },
    },
    ({ query }) => sliceList(offered, query),
  );

  api.get(
    "/api/contests/:id",
    {
      config: { subject: { kind: "contest", param: "id" } },
      schema: {
        tags,
        summary: "The contest that a game's contestId names",
        params: idParams,
        response: { 200: contestView },
      },
    },
    ({ params, caller, headers }) => readContest(services, params.id, caller?.id, languageOf(headers)),
  );
}

/** A socket watches one contest at a time. */
function serve(accounts: Accounts): void {
  const answer = createAnswerer(accounts, requests);
  accounts.realtime.channel.on("connection", (socket) =>
    answer(socket, {
      async "contest:watch"({ id }, { id: userId, scope }) {
        if (scope && !(await scope.includes({ kind: "contest", id }))) throw scope.refusal();
        await accounts.requireVisible({ kind: "contest", id }, userId);
        for (const room of socket.rooms) if (room.startsWith(CONTEST_ROOMS)) socket.leave(room);
        await socket.join(CONTEST_ROOMS + id);
        return {};
      },
    }),
  );
}

/** A settled one too, since the store may have been stopped before its holder had paid. Holders ignore old news. */
const markAsDue = convertEach<{ id: string; closesAt: number; leaders?: string[] }>(
  "contests",
  (contest) => ({
    ...contest,
    dueAt: contest.closesAt,
    isClosed: contest.leaders && true,
  }),
);

const renameSuspended = convertEach<{ id: string; isShelved?: true }>(
  "contestEntries",
  ({ isShelved, ...entry }) => isShelved && { ...entry, isSuspended: true },
);

export const contestsPart: PlayPart = {
  name: "contests",
  collections: [
    contests,
    setups,
    owned(restrictedGames, { owner: "userId", quota: "One for each attempt", onMerge: "move" }),
    unowned(entries, "The hooks below merge and delete them, and `entryQuota` limits them"),
  ],
  migrations: [
    NOTHING_TO_CONVERT,
    markAsDue,
    renameSuspended,
    NOTHING_TO_CONVERT,
    NOTHING_TO_CONVERT,
    NOTHING_TO_CONVERT,
  ],
  rankings: [ranking],
  requireVisible,
  tick: settleAllDue,
  routes,
  sockets: { namespace: "/", requests, serve },
  onGameProgress: (tx, services, game) => followGame(tx, services, game, false),
  async onGameEnd(tx, services, { contestId, userId, id, gameId = id }) {
    if (contestId) await followGame(tx, services, { contestId, userId, gameId }, true);
  },
  async onGameWithdrawn(tx, services, { contestId, userId, id }) {
    if (contestId) await forgetGame(tx, services, { contestId, userId, gameId: id });
  },
  check: checkContests,
  onSuspension: suspendEntries,
  mergeAccount: mergeEntries,
  deleteAccount: deleteEntries,
  exportAccount: ({ store }, userId) => ({
    contestEntries: everyItem(async (query) => {
      const list = await readList(store, entries, { userId }, { ...query, by: "enteredAt" });
      const items = list.items.map(({ contestId, enteredAt, attempts, struckFor, prize }) => ({
        contestId,
        date: isoDate(enteredAt),
        attempts: attempts.map(({ gameId, standing }) => ({ gameId, result: standing.figures })),
        struckFor,
        prize,
      }));
      return { ...list, items };
    }),
  }),
};
