import type { FastifyRequest } from "fastify";
import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, sharedOriginOf } from "#platform/public/http.ts";
import { commitChange, languageOf, type Services } from "#platform/public/server.ts";
import { attemptReply } from "../../contests/contract.ts";
import { statusOf } from "../../contests/server/attempts.ts";
import { trySettling } from "../../contests/server/settling.ts";
import {
  blockList,
  blockParams,
  blocksQuery,
  duel,
  duelList,
  duelsQuery,
  newDuelBody,
  newDuelReply,
  playerParams,
  record,
} from "../contract.ts";
import { linkToDuel, PAGES } from "../pages.ts";
import { block, listBlocks, unblock } from "./blocks.ts";
import { challenge, type Made, rematch } from "./challenging.ts";
import { loadDuel } from "./collections.ts";
import { cancel, decline, play, take } from "./playing.ts";
import { findDuels, readRecord, toDuelView, type Viewer } from "./views.ts";

const tags = ["Duels"];
const config = { access: "player" } as const;
const response = { 204: noContent };

export function duelRoutes(api: Api, services: Services): void {
  const { store, settings } = services;
  const viewerOf = (request: FastifyRequest): Viewer => ({
    id: request.caller?.id,
    origin: sharedOriginOf(request, settings),
  });
  const withUrl = (request: FastifyRequest, made: Made): Made & { url: string } => ({
    ...made,
    url: viewerOf(request).origin + linkToDuel(made.id),
  });

  api.post(
    "/api/duels",
    {
      config,
      schema: { tags, summary: "Challenge someone", body: newDuelBody, response: { 201: newDuelReply } },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(
          await challenge(services, callerOf(request), request.body, languageOf(request.headers), (made) =>
            withUrl(request, made),
          ),
        ),
  );

  api.get(
    "/api/duels",
    {
      config,
      schema: { tags, summary: "The caller's duels", querystring: duelsQuery, response: { 200: duelList } },
    },
    async (request) => {
      const list = await findDuels(store, callerOf(request).id, request.query);
      const items = await Promise.all(
        list.items.map((each) => toDuelView(services, each, viewerOf(request))),
      );
      return { ...list, items };
    },
  );

  api.get(
    "/api/duels/:id",
    {
      config: { page: PAGES.duel },
      schema: { tags, summary: "A duel. Reading it takes nothing", params, response: { 200: duel } },
    },
    async (request) => {
      const { id, isOpen } = await loadDuel(store, request.params.id);
      if (isOpen) await trySettling(services, id);
      return toDuelView(services, await loadDuel(store, id), viewerOf(request));
    },
  );

  api.post(
    "/api/duels/:id/accept",
    {
      config,
      schema: { tags, summary: "Take a duel that names no opponent, to play it later", params, response },
    },
    async (request, reply) => {
      const { id } = request.params;
      await commitChange(store, id, (tx) => take(tx, services, callerOf(request).id, id));
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/duels/:id/attempts",
    {
      config,
      schema: {
        tags,
        summary:
          "Start the caller's game, or get the one in progress. It takes a duel that names no opponent",
        params,
        response: { 200: attemptReply, 201: attemptReply },
      },
    },
    async (request, reply) => {
      const started = await play(services, callerOf(request).id, request.params.id);
      return reply.code(statusOf(started)).send(started);
    },
  );

  api.post(
    "/api/duels/:id/decline",
    {
      config,
      schema: { tags, summary: "Decline a duel, or give its link back (its opponent)", params, response },
    },
    async (request, reply) => {
      await decline(services, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/duels/:id",
    { config, schema: { tags, summary: "Withdraw a duel (its challenger)", params, response } },
    async (request, reply) => {
      await cancel(services, callerOf(request).id, request.params.id);
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/duels/:id/rematch",
    {
      config,
      schema: {
        tags,
        summary: "Challenge the same player again, or get the rematch that there is",
        params,
        response: { 200: newDuelReply, 201: newDuelReply },
      },
    },
    async (request, reply) => {
      const { id } = request.params;
      const made = await commitChange(
        store,
        id,
        async (tx) =>
          withUrl(
            request,
            await rematch(tx, services, callerOf(request).id, id, languageOf(request.headers)),
          ),
        statusOf,
      );
      return reply.code(statusOf(made)).send(made);
    },
  );

  api.get(
    "/api/players/:username/duels",
    {
      config,
      schema: {
        tags,
        summary: "The caller's record against a player",
        params: playerParams,
        response: { 200: record },
      },
    },
    (request) => readRecord(store, callerOf(request), request.params.username),
  );
}

export function blockRoutes(api: Api, services: Services): void {
  api.get(
    "/api/blocks",
    {
      config,
      schema: {
        tags,
        summary: "Those whom the caller has blocked",
        querystring: blocksQuery,
        response: { 200: blockList },
      },
    },
    (request) => listBlocks(services.store, callerOf(request).id, request.query),
  );

  api.put(
    "/api/blocks/:userId",
    { config, schema: { tags, summary: "Take no duels from a player", params: blockParams, response } },
    async (request, reply) => {
      await block(services, callerOf(request).id, request.params.userId);
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/blocks/:userId",
    { config, schema: { tags, summary: "Unblock a player", params: blockParams, response } },
    async (request, reply) => {
      await unblock(services, callerOf(request).id, request.params.userId);
      return reply.code(204).send();
    },
  );
}
