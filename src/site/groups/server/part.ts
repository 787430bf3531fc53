import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import { owned, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { inspectEach, NOTHING_TO_CONVERT, type Store, type Transaction } from "#platform/public/store.ts";
import { users } from "../../accounts/server/collections.ts";
import type { SitePart } from "../../part.ts";
import {
  candidateList,
  candidatesQuery,
  group,
  groupEditBody,
  groupList,
  groupsQuery,
  memberBody,
  memberParams,
  newGroupBody,
} from "../contract.ts";
import { PAGES } from "../pages.ts";
import { groupRecords, type Membership, membershipQuota, memberships } from "./collections.ts";
import { createGroup, deleteGroup, editGroup, putMember, removeMember } from "./leading.ts";
import { groups } from "./membership.ts";
import { findCandidates, listGroups, toGroupView } from "./views.ts";

const tags = ["Groups"];
const config = { access: "user" } as const;
const response = { 200: group };

function routes(api: Api, services: Services): void {
  const { store } = services;

  api.post(
    "/api/groups",
    {
      config: { access: "moderator" },
      schema: { tags, summary: "Make a group, and lead it", body: newGroupBody, response: { 201: group } },
    },
    async (request, reply) =>
      reply.code(201).send(await createGroup(services, callerOf(request), request.body)),
  );

  api.get(
    "/api/groups",
    {
      config: { ...config, page: PAGES.groups },
      schema: {
        tags,
        summary: "The caller's groups, or all for an admin",
        querystring: groupsQuery,
        response: { 200: groupList },
      },
    },
    (request) => listGroups(store, callerOf(request), request.query),
  );

  api.get(
    "/api/groups/:id",
    {
      config: { ...config, page: PAGES.group },
      schema: { tags, summary: "A group and its people", params, response },
    },
    async (request) => {
      const { id } = callerOf(request);
      return toGroupView(store, await groups.requireMember(store, request.params.id, id), id);
    },
  );

  api.put(
    "/api/groups/:id",
    {
      config,
      schema: {
        tags,
        summary: "Rename a group, or replace its members (a leader)",
        params,
        body: groupEditBody,
        response,
      },
    },
    (request) => editGroup(services, callerOf(request), request.params.id, request.body),
  );

  api.delete(
    "/api/groups/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete a group. The accounts stay (a leader)",
        params,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await deleteGroup(services, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/groups/:id/candidates",
    {
      config,
      schema: {
        tags,
        summary: "Find people to add (a leader)",
        params,
        querystring: candidatesQuery,
        response: { 200: candidateList },
      },
    },
    async (request) => ({
      items: await findCandidates(store, callerOf(request), request.params.id, request.query.q),
    }),
  );

  api.put(
    "/api/groups/:id/members/:userId",
    {
      config,
      schema: {
        tags,
        summary: "Add someone, or change whether they lead (a leader)",
        params: memberParams,
        body: memberBody,
        response,
      },
    },
    (request) => putMember(services, callerOf(request), request.params, request.body.leader),
  );

  api.delete(
    "/api/groups/:id/members/:userId",
    {
      config,
      schema: {
        tags,
        summary: "Take someone out (a leader)",
        params: memberParams,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await removeMember(services, callerOf(request), request.params);
      return reply.code(204).send();
    },
  );
}

function check(store: Store): AsyncIterable<string> {
  return inspectEach(store, memberships, async (reader, { id, groupId, userId }) => {
    if (!(await reader.get(groupRecords, groupId))) return `The membership ${id} has no group.`;
    return !(await reader.get(users, userId)) && `The membership ${id} has no account.`;
  });
}

/** A group goes with the last account that is in it. */
async function dropIfEmpty(tx: Transaction, { groupId }: Membership): Promise<void> {
  await tx.update(groupRecords, { id: groupId }, { increment: { touches: 1 } });
  if ((await tx.count(memberships, { groupId }, 1)) === 0) await tx.delete(groupRecords, { id: groupId });
}

export const groupsPart: SitePart = {
  name: "groups",
  collections: [
    groupRecords,
    owned(memberships, {
      owner: "userId",
      quota: membershipQuota,
      onMerge: "drop",
      onDelete: dropIfEmpty,
      exported: {
        name: "groups",
        by: "joinedAt",
        view: async ({ groupId, isLeader, joinedAt }, { store }) => ({
          id: groupId,
          name: await groups.nameOf(store, groupId),
          leader: isLeader,
          date: isoDate(joinedAt),
        }),
      },
    }),
  ],
  migrations: [NOTHING_TO_CONVERT],
  pages: PAGES,
  routes,
  check,
};
