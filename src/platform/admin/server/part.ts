import { z } from "zod";
import { publicUser } from "../../accounts/contract.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { removePlayer } from "../../accounts/server/deletion.ts";
import { makeResetLink } from "../../accounts/server/recovery.ts";
import { auditLog } from "../../audit/log.ts";
import { isoDate } from "../../clock.ts";
import { callerOf } from "../../http/access.ts";
import { sharedOriginOf } from "../../http/address.ts";
import type { Api } from "../../http/api.ts";
import { id, noContent, idParams as params } from "../../http/contract.ts";
import { mapList, readList } from "../../http/lists.ts";
import type { ServerPart } from "../../part.ts";
import {
  auditList,
  auditQuery,
  managedUser,
  resetLink,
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
  const { store, settings } = accounts;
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
    (request) => updateUser(accounts, callerOf(request), request.params.id, request.body),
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
      schema: { tags, summary: "Delete an account and all its data", params, response: { 204: noContent } },
    },
    async (request, reply) => {
      await removePlayer(accounts, callerOf(request), (await requireUser(store, request.params.id)).id);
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
        params,
        response: { 201: resetLink },
      },
    },
    async (request, reply) => {
      const user = await requireUser(store, request.params.id);
      return reply
        .code(201)
        .send(await makeResetLink(accounts, callerOf(request), user, sharedOriginOf(request, settings)));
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
    async ({ query }) =>
      mapList(await readList(store, auditLog, {}, { ...query, by: "at" }), (entry) => ({
        ...entry,
        date: isoDate(entry.at),
      })),
  );
}

export function adminPart(accounts: Accounts, above: Above): ServerPart {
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
