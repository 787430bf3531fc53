import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf, createRateLimit } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { deleted, ratingParams } from "../../contract.ts";
import * as contract from "../../talking-contract.ts";
import { loadRating } from "../rating.ts";
import {
  addEntry,
  createList,
  deleteList,
  editEntry,
  editList,
  loadOwnList,
  removeEntry,
} from "./car-lists.ts";
import { addComment, listComments, markCommentsRead, readUnread, removeComment } from "./comments.ts";
import { listOwnLists, loadSharedList, toListView } from "./list-views.ts";

const tags = ["Carcool"];
const config = { access: "user" } as const;

const COMMENTS_PER_ACCOUNT = { times: 30, perSeconds: 60 };

export function commentRoutes(api: Api, services: Services): void {
  const { store, settings } = services;
  const limit = createRateLimit(COMMENTS_PER_ACCOUNT, settings);

  api.get(
    "/api/rating/:ratingID/comments",
    {
      config,
      schema: {
        tags,
        summary: "A rating's comments",
        params: ratingParams,
        querystring: contract.commentsQuery,
        response: { 200: contract.commentList },
      },
    },
    async ({ params, query }) =>
      listComments(store, { ratingId: (await loadRating(store, params.ratingID)).id }, query),
  );

  api.post(
    "/api/rating/:ratingID/comments",
    {
      config,
      schema: {
        tags,
        summary: "Comment on a rating",
        params: ratingParams,
        body: contract.commentBody,
        response: { 201: contract.comment },
      },
    },
    async (request, reply) => {
      const { id } = callerOf(request);
      await limit(id);
      return reply.code(201).send(await addComment(services, id, request.params, request.body.text));
    },
  );

  api.get(
    "/api/shared-lists/:token/comments",
    {
      config,
      schema: {
        tags,
        summary: "A shared list's comments",
        params: contract.tokenParams,
        querystring: contract.commentsQuery,
        response: { 200: contract.commentList },
      },
    },
    async ({ params, query }) =>
      listComments(store, { listId: (await loadSharedList(store, params.token)).id }, query),
  );

  api.post(
    "/api/shared-lists/:token/comments",
    {
      config,
      schema: {
        tags,
        summary: "Comment on a shared list",
        params: contract.tokenParams,
        body: contract.commentBody,
        response: { 201: contract.comment },
      },
    },
    async (request, reply) => {
      const { id } = callerOf(request);
      await limit(id);
      return reply.code(201).send(await addComment(services, id, request.params, request.body.text));
    },
  );

  api.delete(
    "/api/comments/:id",
    {
      config,
      schema: {
        tags,
        summary: "Remove a comment (its author, or a moderator)",
        params: idParams,
        response: { 200: deleted },
      },
    },
    (request) => removeComment(services, callerOf(request), request.params.id),
  );

  api.get(
    "/api/comments/unread",
    {
      config,
      schema: {
        tags,
        summary: "New comments on the caller's ratings",
        response: { 200: contract.unreadComments },
      },
    },
    (request) => readUnread(store, callerOf(request).id),
  );

  api.post(
    "/api/comments/read",
    {
      config,
      schema: {
        tags,
        summary: "Mark comments as seen",
        body: contract.readBody,
        response: { 200: contract.readReply },
      },
    },
    (request) => markCommentsRead(services, callerOf(request).id, request.body.ids),
  );
}

export function listRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    "/api/lists",
    {
      config,
      schema: {
        tags,
        summary: "The caller's lists of cars",
        querystring: contract.listsQuery,
        response: { 200: contract.ownLists },
      },
    },
    (request) => listOwnLists(store, callerOf(request).id, request.query),
  );

  api.post(
    "/api/lists",
    {
      config,
      schema: {
        tags,
        summary: "Start a list",
        body: contract.newListBody,
        response: { 201: contract.carListView },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await createList(services, callerOf(request).id, request.body)),
  );

  api.get(
    "/api/lists/:id",
    {
      config,
      schema: {
        tags,
        summary: "One of the caller's lists",
        params: idParams,
        response: { 200: contract.carListView },
      },
    },
    async (request) => toListView(store, await loadOwnList(store, callerOf(request).id, request.params.id)),
  );

  api.put(
    "/api/lists/:id",
    {
      config,
      schema: {
        tags,
        summary: "Rename a list, share it, or make it private",
        params: idParams,
        body: contract.listEditBody,
        response: { 200: contract.carListView },
      },
    },
    (request) => editList(services, callerOf(request).id, request.params.id, request.body),
  );

  api.delete(
    "/api/lists/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete a list (its owner, or a moderator while it is shared)",
        params: idParams,
        response: { 200: deleted },
      },
    },
    (request) => deleteList(services, callerOf(request), request.params.id),
  );

  api.post(
    "/api/lists/:id/cars",
    {
      config,
      schema: {
        tags,
        summary: "Put a car at the end of a list",
        params: idParams,
        body: contract.newEntryBody,
        response: { 200: contract.carListView },
      },
    },
    (request) => addEntry(services, callerOf(request).id, request.params.id, request.body),
  );

  api.put(
    "/api/lists/:id/cars/:carId",
    {
      config,
      schema: {
        tags,
        summary: "Move a car in a list, or change its note",
        params: contract.entryParams,
        body: contract.entryEditBody,
        response: { 200: contract.carListView, 409: contract.entryRefused },
      },
    },
    (request) => editEntry(services, callerOf(request).id, request.params, request.body),
  );

  api.delete(
    "/api/lists/:id/cars/:carId",
    {
      config,
      schema: {
        tags,
        summary: "Take a car off a list",
        params: contract.entryParams,
        response: { 200: contract.carListView },
      },
    },
    (request) => removeEntry(services, callerOf(request).id, request.params),
  );

  api.get(
    "/api/shared-lists/:token",
    {
      schema: {
        tags,
        summary: "A list, for anyone who has its link",
        params: contract.tokenParams,
        response: { 200: contract.carListView },
      },
    },
    async ({ params }) => toListView(store, await loadSharedList(store, params.token)),
  );
}
