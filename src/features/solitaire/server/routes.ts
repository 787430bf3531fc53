import { type Api, callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import {
  daily,
  game,
  gameList,
  gamesQuery,
  history,
  historyQuery,
  moveBody,
  movesReply,
  newGameBody,
  gameParams as params,
  refusedWithGame,
  stats,
  versionBody,
} from "../contract.ts";
import { decodeState } from "../rules/encoding.ts";
import { validMoves } from "../rules/moves.ts";
import { isStuck } from "../rules/stuck.ts";
import { createDealSupply } from "./deal-supply.ts";
import { createGame, readDaily } from "./dealing.ts";
import { listGames, readGame, readHistory } from "./games.ts";
import { COMMANDS, type Command, play } from "./play.ts";
import { readStats } from "./results.ts";
import { toView } from "./views.ts";

const tags = ["Solitaire"];
const config = { access: "player" } as const;
const changed = { 200: game, 400: refusedWithGame, 409: refusedWithGame };

const SUMMARIES: Record<Command, string> = {
  undo: "Take the last move back, which makes the game unranked",
  redo: "Make the move that was last taken back",
  "give-up": "End the game",
};

export function playRoutes(api: Api, services: Services): void {
  const supply = createDealSupply(services);
  api.addHook("onListen", async () => supply.fill());

  api.post(
    "/v1/game",
    { config, schema: { tags, summary: "Deal a game", body: newGameBody, response: { 201: game } } },
    async (request, reply) =>
      reply.code(201).send(await createGame(services, supply, callerOf(request), request.body)),
  );

  api.put(
    "/v1/game/:gameID",
    { config, schema: { tags, summary: "Make a move", params, body: moveBody, response: changed } },
    (request) => {
      const { version, cards, src, dst } = request.body;
      const action = { cards, src, dst };
      return play(services, {
        userId: callerOf(request).id,
        gameId: request.params.gameID,
        version,
        action,
      });
    },
  );

  for (const action of COMMANDS) {
    api.post(
      `/v1/game/:gameID/${action}`,
      { config, schema: { tags, summary: SUMMARIES[action], params, body: versionBody, response: changed } },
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
}

export function readRoutes(api: Api, services: Services): void {
  api.get(
    "/v1/game/:gameID",
    {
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
    { schema: { tags, summary: "The valid moves", params, response: { 200: movesReply } } },
    async ({ caller, params }) => {
      const found = await readGame(services, caller, params.gameID);
      if (found.status !== "playing") return { moves: [], stuck: false };
      const state = decodeState(found.state);
      // Whether a game is stuck depends on cards that may not have been drawn yet.
      return { moves: validMoves(state), stuck: !found.isSealed && isStuck(state) };
    },
  );

  api.get(
    "/v1/game/:gameID/history",
    {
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
        response: { 200: daily },
      },
    },
    ({ caller }) => readDaily(services, caller?.id),
  );

  api.get(
    "/v1/stats",
    { config, schema: { tags, summary: "The caller's results, by draw count", response: { 200: stats } } },
    (request) => readStats(services.store, callerOf(request).id),
  );
}
