import { z } from "zod";
import { type Api, callerOf, prefersMinimal, sendMinimal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import {
  daily,
  dailyQuery,
  game,
  gameChange,
  gameList,
  gamesQuery,
  history,
  historyQuery,
  moveBody,
  movesReply,
  newGameBody,
  gameParams as params,
  refusedWithGame,
  settingsBody,
  stats,
  statsQuery,
  tableSettings,
  versionBody,
} from "../contract.ts";
import { createDealSupply, FILL_AFTER_MS } from "./deal-supply.ts";
import { createGame, readDaily } from "./dealing.ts";
import { listGames, listMoves, readGame, readHistory } from "./games.ts";
import { offlineRoutes } from "./offline.ts";
import { PAUSING, pauseOrResume } from "./pausing.ts";
import { COMMANDS, type Command, play, playMove, viewAfter } from "./play.ts";
import { changeSettings, readSettings, readStats } from "./players.ts";
import { changeOf, toView } from "./views.ts";

const tags = ["Solitaire"];
const config = { access: "player" } as const;
const ofGame = { ...config, subject: { kind: "game", param: "gameID" } } as const;
/** A move that names its version is recognised by the step that follows it. */
const ofMove = {
  ...ofGame,
  ignoresKey: ({ body }: { body: unknown }) => typeof Object(body).version === "number",
};
const changed = { 200: game, 400: refusedWithGame, 409: refusedWithGame };

const SUMMARIES: Record<Command | (typeof PAUSING)[number], string> = {
  undo: "Take the last move back, which makes the game unranked",
  redo: "Make the move that was last taken back",
  "give-up": "End the game",
  pause: "Hide the cards, and stop playedSeconds",
  resume: "Show the cards again",
};

export function playRoutes(api: Api, services: Services): void {
  const supply = createDealSupply(services);
  let filling: NodeJS.Timeout | undefined;
  api.addHook("onListen", async () => {
    filling = setTimeout(supply.fill, FILL_AFTER_MS);
  });
  api.addHook("preClose", async () => clearTimeout(filling));
  offlineRoutes(api, services);

  api.post(
    "/v1/game",
    { config, schema: { tags, summary: "Deal a game", body: newGameBody, response: { 201: game } } },
    async (request, reply) =>
      reply.code(201).send(await createGame(services, supply, callerOf(request), request.body)),
  );

  api.put(
    "/v1/game/:gameID",
    {
      config: { ...ofMove, isFrequent: true },
      schema: {
        tags,
        summary: "Make a move",
        params,
        body: moveBody,
        response: { ...changed, 200: z.union([game, gameChange]) },
      },
    },
    async (request, reply) => {
      const { version, cards, src, dst } = request.body;
      const [userId, gameId, action] = [callerOf(request).id, request.params.gameID, { cards, src, dst }];
      if (typeof version !== "number") return play(services, { userId, gameId, action });
      const played = await playMove(services, { userId, gameId, version, action });
      const change = played.before && prefersMinimal(request) && changeOf(played.before, played.after);
      return change ? sendMinimal(reply, gameChange, change) : viewAfter(played);
    },
  );

  for (const action of COMMANDS) {
    api.post(
      `/v1/game/:gameID/${action}`,
      {
        config: ofGame,
        schema: { tags, summary: SUMMARIES[action], params, body: versionBody, response: changed },
      },
      (request) => {
        const { version } = request.body;
        return play(services, {
          userId: callerOf(request).id,
          gameId: request.params.gameID,
          version,
          action,
        });
      },
    );
  }

  for (const action of PAUSING) {
    api.post(
      `/v1/game/:gameID/${action}`,
      {
        config: ofGame,
        schema: { tags, summary: SUMMARIES[action], params, body: versionBody, response: changed },
      },
      (request) =>
        pauseOrResume(
          services,
          { ...request.body, userId: callerOf(request).id, gameId: request.params.gameID },
          action,
        ),
    );
  }
}

export function settingsRoutes(api: Api, services: Services): void {
  const response = { 200: tableSettings };
  api.get(
    "/v1/settings",
    { config, schema: { tags, summary: "How the caller likes the table", response } },
    (request) => readSettings(services.store, callerOf(request).id),
  );

  api.put(
    "/v1/settings",
    {
      config,
      schema: { tags, summary: "Change some of the table's settings", body: settingsBody, response },
    },
    (request) => changeSettings(services, callerOf(request).id, request.body),
  );
}

export function readRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/game/:gameID",
    {
      config: { subject: { kind: "game", param: "gameID" } },
      schema: {
        tags,
        summary: "A game: the caller's own, or any that is over",
        params,
        response: { 200: game },
      },
    },
    async ({ caller, params }) =>
      toView(await readGame(services, caller, params.gameID), services.clock.now()),
  );

  api.get(
    "/v1/game/:gameID/moves",
    {
      config: { subject: { kind: "game", param: "gameID" } },
      schema: { tags, summary: "The valid moves", params, response: { 200: movesReply } },
    },
    async ({ caller, params }) => listMoves(await readGame(services, caller, params.gameID)),
  );

  api.get(
    "/v1/game/:gameID/history",
    {
      config: { subject: { kind: "game", param: "gameID" } },
      schema: {
        tags,
        summary: "Every state that a game went through",
        params,
        querystring: historyQuery,
        response: { 200: history },
      },
    },
    async ({ caller, params, query }) =>
      readHistory(services, await readGame(services, caller, params.gameID), query),
  );

  api.get(
    "/v1/games",
    {
      config,
      schema: { tags, summary: "The caller's games", querystring: gamesQuery, response: { 200: gameList } },
    },
    (request) => listGames(services, callerOf(request).id, request.query),
  );

  api.get(
    "/v1/daily",
    {
      schema: {
        tags,
        summary: "Today's deal: when it ends, and the caller's attempt",
        querystring: dailyQuery,
        response: { 200: daily },
      },
    },
    ({ caller, query }) => readDaily(services, caller?.id, query.variant),
  );

  api.get(
    "/v1/stats",
    {
      config,
      schema: {
        tags,
        summary: "The caller's results, by mode",
        querystring: statsQuery,
        response: { 200: stats },
      },
    },
    (request) => readStats(services.store, callerOf(request).id, request.query.variant),
  );
}
