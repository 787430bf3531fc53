import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { id, noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, mapList, readList, sharedOriginOf, sliceList } from "#platform/public/http.ts";
import { readerOf } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { passwordBody, publicUser } from "../../accounts/contract.ts";
import { type Authority, authorityOf } from "../../accounts/server/confirmation.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { removePlayer } from "../../accounts/server/deletion.ts";
import { makeResetLink } from "../../accounts/server/recovery.ts";
import { visitorOf } from "../../accounts/server/routes/cookies.ts";
import { holdersOfSlips } from "../../accounts/server/slips.ts";
import { actorNameOf, auditLog, summaryOf } from "../../audit/log.ts";
import type { SitePart } from "../../part.ts";
import {
  auditList,
  auditQuery,
  deletionQuery,
  managedUser,
  resetLink,
  slipList,
  slipsQuery,
  tidying,
  userEdit,
  userList,
  usersQuery,
} from "../contract.ts";
import { PAGES } from "../pages.ts";
import { downloadRoute } from "./download.ts";
import { inviteRoutes } from "./invites.ts";
import { type Above, overviewRoute } from "./overview.ts";
import { rosterRoutes } from "./roster/routes.ts";
import { tidyPlayer } from "./tidying.ts";
import { listUsers, requireUser, toManagedUser, updateUser } from "./users.ts";

const tags = ["Admin"];
const config = { access: "admin" } as const;

function routes(api: Api, accounts: Accounts): void {
  const { store, settings, clock } = accounts;
  const authorityFor = async (request: FastifyRequest, password?: string): Promise<Authority> =>
    authorityOf(accounts, await visitorOf(accounts, request), callerOf(request), password);
  inviteRoutes(api, accounts);
  rosterRoutes(api, accounts);

  api.get(
    "/api/admin/users",
    {
      config: { ...config, page: PAGES.users },
      schema: { tags, summary: "The users", querystring: usersQuery, response: { 200: userList } },
    },
    ({ query }) => listUsers(store, query),
  );

  api.get(
    "/api/admin/users/:id",
    {
      config: { ...config, page: PAGES.user },
      schema: { tags, summary: "A user", params, response: { 200: managedUser } },
    },
    async ({ params }) => toManagedUser(store, await requireUser(store, params.id)),
  );

  api.put(
    "/api/admin/users/:id",
    {
      config,
      schema: {
        tags,
        summary: "Change a user, or suspend them",
        params,
        body: userEdit,
        response: { 200: managedUser },
      },
    },
    async (request) =>
      updateUser(
        accounts,
        await authorityFor(request, request.body.password),
        request.params.id,
        request.body,
      ),
  );

  api.get(
    "/api/admin/users/:id/slips",
    {
      config,
      schema: {
        tags,
        summary: "The accounts for which that admin printed a slip that is still unused",
        params,
        querystring: slipsQuery,
        response: { 200: slipList },
      },
    },
    async ({ params, query }) => {
      const holders = await holdersOfSlips(store, (await requireUser(store, params.id)).id, clock.now());
      return sliceList(
        holders.sort((a, b) => (a.searchKey < b.searchKey ? -1 : 1)),
        query,
      );
    },
  );

  api.put(
    "/api/players/:username",
    {
      config: { access: "moderator" },
      schema: {
        tags,
        summary: "Replace a player's username or name, or remove their picture",
        params: z.object({ username: id }),
        body: tidying,
        response: { 200: publicUser },
      },
    },
    (request) => tidyPlayer(accounts, callerOf(request), request.params.username, request.body),
  );

  api.delete(
    "/api/admin/users/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete an account and all its data",
        params,
        querystring: deletionQuery,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      const { id } = await requireUser(store, request.params.id);
      await removePlayer(accounts, callerOf(request), id, request.query.keepSlips);
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/admin/users/:id/reset-link",
    {
      config: { ...config, ignoresKey: true },
      schema: {
        tags,
        summary: "Make a link that sets a new password once",
        description: "One for a moderator or an admin takes the caller's password.",
        params,
        body: passwordBody,
        response: { 201: resetLink },
      },
    },
    async (request, reply) => {
      const authority = await authorityFor(request, request.body.password);
      const origin = sharedOriginOf(request, settings);
      return reply.code(201).send(await makeResetLink(accounts, authority, request.params.id, origin));
    },
  );

  api.get(
    "/api/admin/audit",
    {
      config: { ...config, page: PAGES.audit },
      schema: {
        tags,
        summary: "What admins and moderators did",
        querystring: auditQuery,
        response: { 200: auditList },
      },
    },
    async (request) => {
      const reader = readerOf(request);
      return mapList(await readList(store, auditLog, {}, { ...request.query, by: "at" }), (entry) => ({
        ...entry,
        actorName: actorNameOf(entry, reader),
        summary: summaryOf(entry, reader),
        date: isoDate(entry.at),
      }));
    },
  );
}

export function adminPart(accounts: Accounts, above: Above): SitePart {
  return {
    name: "admin",
    routes(api) {
      routes(api, accounts);
      overviewRoute(api, accounts, above);
      downloadRoute(api, accounts);
    },
    pages: PAGES,
  };
}
