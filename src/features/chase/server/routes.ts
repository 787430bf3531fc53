import type { FastifyRequest } from "fastify";
import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, createRateLimit, largeBodyOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { upload } from "#site/public/contract.ts";
import { readUpload, uploadRoutes } from "#site/public/server.ts";
import {
  gameList,
  gamesQuery,
  inputsBody,
  newGame,
  newGameBody,
  overview,
  partQuery,
  partReply,
  replay,
  result,
} from "../contract.ts";
import { LIMITS } from "./collections.ts";
import { deleteGame, listGames, loadFinished, readReplay, setScreenshot } from "./games.ts";
import { offlineRoutes } from "./offline.ts";
import { beginGame, beginRun, markPlayed } from "./play.ts";
import { runs } from "./runs.ts";
import { readOverview } from "./survival/overview.ts";

const tags = ["Monster Chase"];
const config = { access: "player" } as const;
const ofGame = { ...config, subject: { kind: "game", param: "id" } } as const;

export function routes(api: Api, services: Services): void {
  const limitSaves = createRateLimit({ times: LIMITS.savesPerMinute, perSeconds: 60 }, services.settings);
  const limitParts = createRateLimit({ times: LIMITS.partsPerMinute, perSeconds: 60 }, services.settings);

  offlineRoutes(api, services);

  api.post(
    "/chase/games",
    { config, schema: { tags, summary: "Begin a game", body: newGameBody, response: { 201: newGame } } },
    async (request, reply) => {
      const [userId, { body }] = [callerOf(request).id, request];
      const begun =
        body.mode === "survival"
          ? beginRun(services, userId, body)
          : beginGame(services, userId, body.difficulty, body);
      return reply.code(201).send(await begun);
    },
  );

  api.get(
    "/chase/survival",
    {
      schema: {
        tags,
        summary: "Survival for the caller: what is unlocked, best scores, the daily run, and unfinished runs",
        response: { 200: overview },
      },
    },
    ({ caller }) => readOverview(services, caller?.id),
  );

  api.put(
    "/chase/games/:id",
    {
      config: ofGame,
      bodyLimit: LIMITS.bodyBytes,
      preParsing: (request: FastifyRequest) => limitSaves(callerOf(request).id),
      schema: {
        tags,
        summary: "Send what was pressed, and get the score",
        params,
        body: inputsBody,
        response: { 200: result },
      },
    },
    (request) => runs.submit(services, callerOf(request).id, request.params.id, largeBodyOf(request)),
  );

  api.put(
    "/chase/games/:id/inputs",
    {
      // A part that is sent twice changes nothing the second time.
      config: { ...ofGame, ignoresKey: true },
      bodyLimit: LIMITS.bodyBytes,
      preParsing: (request: FastifyRequest) => limitParts(callerOf(request).id),
      schema: {
        tags,
        summary:
          "Send the next part of a run in an event or at a party, which then counts even if its end is lost",
        params,
        querystring: partQuery,
        body: inputsBody,
        response: { 200: partReply },
      },
    },
    async (request) => {
      const run = { id: request.params.id, userId: callerOf(request).id };
      return { ticks: await runs.submitPart(services, run, request.query.from, largeBodyOf(request)) };
    },
  );

  api.put(
    "/chase/games/:id/played",
    {
      config: ofGame,
      schema: {
        tags,
        summary: "Say that an unfinished game has been played, so that newer ones never push it out",
        params,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await markPlayed(services, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );

  uploadRoutes(api, (scope) =>
    scope.put(
      "/chase/games/:id/image",
      {
        config: ofGame,
        schema: {
          tags,
          summary: "Add the screenshot of a game's end",
          params,
          ...upload,
          response: { 200: result },
        },
      },
      async (request) => {
        const [userId, { id }] = [callerOf(request).id, request.params];
        await loadFinished(services.store, userId, id);
        return setScreenshot(services, userId, id, await readUpload(request));
      },
    ),
  );

  api.get(
    "/chase/games/:id",
    {
      config: { subject: { kind: "game", param: "id" } },
      schema: {
        tags,
        summary:
          "A finished game with its inputs, or the caller's unfinished survival run or attempt in an event",
        params,
        response: { 200: replay },
      },
    },
    ({ caller, params }) => readReplay(services, caller, params.id),
  );

  api.get(
    "/chase/games",
    {
      config,
      schema: {
        tags,
        summary: "The caller's finished games",
        querystring: gamesQuery,
        response: { 200: gameList },
      },
    },
    (request) => listGames(services, callerOf(request).id, request.query),
  );

  api.delete(
    "/chase/games/:id",
    {
      config: ofGame,
      schema: { tags, summary: "Delete one of the caller's games", params, response: { 204: noContent } },
    },
    async (request, reply) => {
      await deleteGame(services, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );
}
