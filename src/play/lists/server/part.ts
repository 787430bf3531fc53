import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { idParams as params } from "#platform/public/contract.ts";
import { callerOf, createRateLimit } from "#platform/public/http.ts";
import { owned } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import * as contract from "../contract.ts";
import {
  createList,
  deleteList,
  editList,
  listQuota,
  loadOwn,
  readSummaries,
  toListView,
  wordLists,
} from "./lists.ts";

const tags = ["Word lists"];
const config = { access: "user" } as const;
/** The longest paste takes a tenth of a second to read. */
const SAVES = { times: 120, perSeconds: 600 };

export const listsPart: PlayPart = {
  name: "lists",
  collections: [
    owned(wordLists, {
      owner: "userId",
      quota: listQuota,
      onMerge: "drop",
      exported: { name: "wordLists", by: "changedAt", view: toListView },
    }),
  ],
  migrations: [NOTHING_TO_CONVERT],
  routes(api, services) {
    const { store, settings } = services;
    const limitSaves = createRateLimit(SAVES, settings);
    const preParsing = (request: FastifyRequest) => limitSaves(callerOf(request).id);
    api.get(
      "/api/word-lists",
      {
        config,
        schema: {
          tags,
          summary: "The caller's lists, the latest first",
          querystring: contract.listsQuery,
          response: { 200: contract.summaries },
        },
      },
      async (request) => ({ items: await readSummaries(store, callerOf(request).id, request.query.kind) }),
    );
    api.post(
      "/api/word-lists",
      {
        config,
        preParsing,
        schema: {
          tags,
          summary: "Save a pasted list of words, prompts or categories",
          body: contract.newList,
          response: { 201: contract.savedList },
        },
      },
      async (request, reply) =>
        reply.code(201).send(await createList(services, callerOf(request).id, request.body)),
    );
    api.get(
      "/api/word-lists/:id",
      {
        config,
        schema: { tags, summary: "A list, with its items", params, response: { 200: contract.wordList } },
      },
      async (request) => toListView(await loadOwn(store, callerOf(request).id, request.params.id)),
    );
    api.put(
      "/api/word-lists/:id",
      {
        config,
        preParsing,
        schema: {
          tags,
          summary: "Change a list. What is left out stays",
          params,
          body: contract.listEdit,
          response: { 200: contract.savedList },
        },
      },
      (request) => editList(services, callerOf(request).id, request.params.id, request.body),
    );
    api.delete(
      "/api/word-lists/:id",
      {
        config,
        schema: { tags, summary: "Delete a list", params, response: { 200: z.object({ id: z.string() }) } },
      },
      (request) => deleteList(services, callerOf(request).id, request.params.id),
    );
  },
};
