import { z } from "zod";
import { id, noContent } from "#platform/public/contract.ts";
import {
  type Api,
  type Caller,
  type Cell,
  callerOf,
  everyItem,
  headingOf,
  requireAccess,
  sendCsv,
  sharedOriginOf,
} from "#platform/public/http.ts";
import { owned, readerOf, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { requirePlayer } from "#site/public/server.ts";
import type { BoardRule, PlayPart } from "../../part.ts";
import {
  type Board,
  boardsReply,
  entriesQuery,
  entryList,
  fileQuery,
  placesReply,
  standings,
  standingsQuery,
  tableQuery,
} from "../contract.ts";
import { PAGES } from "../pages.ts";
import { addMonths } from "./add-months.ts";
import { checkBoards } from "./check.ts";
import { entries, ranking, tableOf } from "./collections.ts";
import { dropEmptyGames } from "./drop-empty-games.ts";
import { clearBoard, refusal, strikeEntry } from "./moderation.ts";
import { postEnd, removeGame, saveEntry } from "./scores.ts";
import { listEntries, peopleOf, readLeaders, readPlaces, readStandings } from "./standings.ts";

const tags = ["Leaderboards"];

/** Moving one takes five round trips, or seven with a large table. */
const ENTRIES_AT_ONCE = 15;

const params = z.object({ board: id.toLowerCase() });

function boardNamed(boards: BoardRule[], name: string): BoardRule {
  const board = boards.find(({ id }) => id === name);
  if (!board) throw refusal("leaderboards/not-found");
  return board;
}

function boardFor(caller: Caller | undefined, boards: Board[], name: string): Board {
  const board = boardNamed(boards, name);
  if (board.membersOnly) requireAccess(caller, "user");
  return board;
}

function visibleTo(caller: Caller | undefined, boards: Board[]): Board[] {
  return boards.filter(({ membersOnly }) => !membersOnly || caller?.guest === false);
}

function staffRoutes(api: Api, services: Services, boards: BoardRule[]): void {
  const response = { 204: noContent };
  api.delete(
    "/api/leaderboards/:board/entries/:id",
    {
      config: { access: "moderator" },
      schema: {
        tags,
        summary: "Strike a game from every board. The player's next best takes its place",
        description: "On a board that adds up, period and date say which total goes.",
        params: params.extend({ id }),
        querystring: tableQuery,
        response,
      },
    },
    async (request, reply) => {
      await strikeEntry(
        services,
        callerOf(request),
        { rule: boardNamed(boards, request.params.board), boards },
        request.params.id,
        request.query,
      );
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/leaderboards/:board",
    {
      config: { access: "admin" },
      schema: { tags, summary: "Clear a board. The games stay", params, response },
    },
    async (request, reply) => {
      await clearBoard(services, callerOf(request), boardNamed(boards, request.params.board));
      return reply.code(204).send();
    },
  );
}

function boardRoutes(api: Api, services: Services, boards: BoardRule[]): void {
  const among = ({ groupId }: { groupId?: string }, caller?: Caller): Promise<string[] | undefined> =>
    peopleOf(services.store, groupId, caller?.id);

  api.get(
    "/api/leaderboards",
    { schema: { tags, summary: "The boards", response: { 200: boardsReply } } },
    () => ({ boards }),
  );

  api.get(
    "/api/leaderboards/:board",
    {
      schema: {
        tags,
        summary: "A board's ten best players, and the caller's place",
        params,
        querystring: standingsQuery,
        response: { 200: standings },
      },
    },
    async ({ params, query, caller }) =>
      readStandings(
        services,
        boardFor(caller, boards, params.board).id,
        query.period ?? "all",
        caller?.id,
        await among(query, caller),
      ),
  );

  api.get(
    "/api/leaderboards/:board/entries",
    {
      schema: {
        tags,
        summary: "A whole board, a page at a time",
        params,
        querystring: entriesQuery,
        response: { 200: entryList },
      },
    },
    async ({ params, query, caller }) =>
      listEntries(services, boardFor(caller, boards, params.board).id, query, await among(query, caller)),
  );

  api.get(
    "/api/leaderboards/:board/entries.csv",
    { schema: { tags, summary: "A whole board, as CSV", params, querystring: fileQuery } },
    async (request, reply) => {
      const { id, columns } = boardFor(request.caller, boards, request.params.board);
      const people = await among(request.query, request.caller);
      const origin = sharedOriginOf(request, services.settings);
      // Named now, so that the file does not change tables at midnight.
      const { period = "all", date = services.calendar.day(services.clock.now()) } = request.query;
      async function* rows(): AsyncIterable<Cell[]> {
        for await (const entry of everyItem((query) =>
          listEntries(services, id, { ...query, by: "place", period, date }, people),
        )) {
          const figures = columns.map(({ key, kind }) => (kind === "text" ? String : Number)(entry[key]));
          yield [
            entry.place,
            entry.user.username,
            entry.score,
            ...figures,
            services.calendar.day(Date.parse(entry.date)),
            origin + entry.link,
          ];
        }
      }
      const { t } = readerOf(request);
      const figures = columns.map((column) => headingOf(column, t));
      const heading = [t("Place"), t("Player"), t("Score"), ...figures, t("Date"), t("Link")];
      return sendCsv(reply, period === "all" ? id : `${id}-${period}-${date}`, heading, rows());
    },
  );

  api.get(
    "/api/leaders",
    {
      schema: {
        tags,
        summary: "The first place on each board",
        querystring: standingsQuery,
        response: { 200: placesReply },
      },
    },
    async ({ query, caller }) =>
      readLeaders(services, visibleTo(caller, boards), query.period ?? "all", await among(query, caller)),
  );

  api.get(
    "/api/players/:username/places",
    {
      schema: {
        tags,
        summary: "A player's best entry on each board",
        params: z.object({ username: id }),
        response: { 200: placesReply },
      },
    },
    async ({ params, caller }) => {
      const player = await requirePlayer(services.store, params.username, caller);
      return readPlaces(services.store, visibleTo(caller, boards), player.id);
    },
  );
}

const COLLECTIONS = [
  ranking.owned({
    owner: "userId",
    exported: {
      name: "scores",
      view(row) {
        const { table, score, postedAt, link } = row;
        // A month follows from its days.
        return ranking.tableOf(row) === tableOf(row, "month")
          ? undefined
          : { table, score, date: isoDate(postedAt), link };
      },
    },
  }),
  owned(entries, {
    owner: "userId",
    quota: "One for each game on each of its boards",
    onMerge: (tx, entry, userId) => saveEntry(tx, { ...entry, userId }),
    batchSize: ENTRIES_AT_ONCE,
  }),
];

/** It shows the boards of the `served` parts, and keeps those of `all` up to date. */
export function leaderboardsPart(all: readonly PlayPart[], served: readonly PlayPart[]): PlayPart {
  const boards = served.flatMap((part) => part.boards ?? []);
  const boardsOf = (game: string): readonly BoardRule[] =>
    all.find(({ name }) => name === game)?.boards ?? [];
  return {
    name: "leaderboards",
    // A contest has standings of its own. On a board, its games would show their replays before its close.
    onGameEnd: (tx, { calendar }, end) => postEnd(tx, calendar, end.contestId ? [] : boardsOf(end.game), end),
    onGameWithdrawn: (tx, _services, { game, id }) => removeGame(tx, boardsOf(game), id),
    check: (store) => checkBoards(store, all),
    collections: COLLECTIONS,
    rankings: [ranking],
    migrations: [...dropEmptyGames(all.flatMap((part) => part.boards ?? [])), addMonths],
    routes(api, services) {
      boardRoutes(api, services, boards);
      staffRoutes(api, services, boards);
    },
    pages: PAGES,
    onSuspension: ranking.onSuspension,
  };
}
