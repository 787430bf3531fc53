import { noContent, idParams as params } from "#platform/public/contract.ts";
import {
  type Api,
  callerOf,
  isReplySaved,
  sendCsv,
  sharedOriginOf,
  sharedOriginsOf,
} from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { setCookies, visitorOf } from "#site/public/server.ts";
import { attemptReply } from "../../contests/contract.ts";
import { statusOf } from "../../contests/server/attempts.ts";
import {
  addressList,
  briefQuery,
  joinBody,
  joinReply,
  newPartyBody,
  type PartyView,
  partiesQuery,
  party,
  partyEditBody,
  partyList,
  playerParams,
  roundBody,
  roundReply,
} from "../contract.ts";
import { PAGES } from "../pages.ts";
import { loadSettled } from "./closing.ts";
import { loadParty, refusal, requireSeat } from "./context.ts";
import { editParty, endParty, endRound, openParty, startRound, startRoundAttempt } from "./hosting.ts";
import { joinParty, unseat } from "./seating.ts";
import { listParties, toPartyView } from "./views.ts";

const tags = ["Parties"];
/** Whoever takes over as host may be a guest. */
const config = { access: "session" } as const;
const response = { 200: party };

export function hostRoutes(api: Api, services: Services): void {
  /** The party with the points of the round that was just ended, where its format allows. */
  async function settled(ended: PartyView): Promise<PartyView> {
    const party = await loadSettled(services, ended.id);
    return isReplySaved() ? ended : toPartyView(services.store, services, party);
  }

  api.post(
    "/api/parties",
    {
      config: { access: "user" },
      schema: { tags, summary: "Host a party", body: newPartyBody, response: { 201: party } },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(
          await openParty(
            services,
            callerOf(request),
            request.body,
            sharedOriginOf(request, services.settings),
          ),
        ),
  );

  api.put(
    "/api/parties/:id",
    {
      config,
      schema: {
        tags,
        summary:
          "Lock the door, set the playlist or the address, or hand over (the host); or take over from a host who is away",
        params,
        body: partyEditBody,
        response,
      },
    },
    (request) => {
      const origins = sharedOriginsOf(request, services.settings).map(({ origin }) => origin);
      return editParty(services, callerOf(request), request.params.id, request.body, origins);
    },
  );

  api.get(
    "/api/parties/:id/addresses",
    {
      config,
      schema: {
        tags,
        summary: "The addresses that the QR code can name (the host)",
        params,
        response: { 200: addressList },
      },
    },
    async (request) => {
      const [{ id }, userId] = [request.params, callerOf(request).id];
      await requireSeat(services.store, id, userId);
      if ((await loadParty(services.store, id)).hostId !== userId) throw refusal("parties/not-host");
      return { items: sharedOriginsOf(request, services.settings) };
    },
  );

  api.post(
    "/api/parties/:id/rounds",
    {
      config,
      schema: {
        tags,
        summary: "Start a round (the host)",
        params,
        body: roundBody,
        response: { 201: roundReply },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await startRound(services, callerOf(request).id, request.params.id, request.body)),
  );

  api.post(
    "/api/parties/:id/rounds/current/end",
    {
      config,
      schema: { tags, summary: "End the round now (the host)", params, response: { 200: roundReply } },
    },
    async (request) => {
      const round = await endRound(services, callerOf(request).id, request.params.id);
      const party = await settled(round.party);
      return { ...round, ...party.rounds[round.number - 1], party };
    },
  );

  api.post(
    "/api/parties/:id/end",
    { config, schema: { tags, summary: "End the party (the host)", params, response } },
    async (request) => settled(await endParty(services, callerOf(request).id, request.params.id)),
  );
}

export function playerRoutes(api: Api, services: Services): void {
  const { store } = services;

  async function readParty(id: string, userId: string, brief = false): Promise<PartyView> {
    await requireSeat(store, id, userId);
    return toPartyView(store, services, await loadSettled(services, id), brief ? { excerptFor: userId } : {});
  }

  api.post(
    "/api/parties/join",
    {
      config: { admitsOutsiders: true },
      schema: {
        tags,
        summary: "Join a party by its code. A visitor becomes a guest",
        querystring: briefQuery,
        body: joinBody,
        response: { 200: joinReply },
      },
    },
    async (request, reply) => {
      const { caller, body, headers, query } = request;
      const key = String(headers["idempotency-key"] ?? "");
      const joined = await joinParty(services, await visitorOf(services, request), caller, body, {
        key,
        brief: query.brief,
      });
      const { token, deviceToken } = joined;
      if (token) setCookies(services, reply, { token, deviceToken });
      return joined;
    },
  );

  api.get(
    "/api/parties",
    {
      config,
      schema: {
        tags,
        summary: "The parties that the caller has hosted or joined",
        querystring: partiesQuery,
        response: { 200: partyList },
      },
    },
    (request) => listParties(store, callerOf(request).id, request.query),
  );

  api.get(
    "/api/parties/:id",
    {
      config: { ...config, page: PAGES.party },
      schema: { tags, summary: "A party (its host and players)", params, querystring: briefQuery, response },
    },
    (request) => readParty(request.params.id, callerOf(request).id, request.query.brief),
  );

  api.get(
    "/api/parties/:id/standings.csv",
    { config, schema: { tags, summary: "A party's table, with each round's points, as CSV", params } },
    async (request, reply) => {
      const { id, players, rounds } = await readParty(request.params.id, callerOf(request).id);
      const heading = [
        "Place",
        "Nickname",
        "Points",
        ...rounds.map(({ number, title }) => `Round ${number}: ${title}`),
      ];
      const earned = rounds.map(
        ({ standings }) => new Map(standings.map(({ user, points }) => [user.id, points])),
      );
      const rows = players.map(({ place, nickname, points, userId }) => [
        place,
        nickname,
        points,
        ...earned.map((byUser) => byUser.get(userId)),
      ]);
      return sendCsv(reply, `party-${id}`, heading, rows);
    },
  );

  api.post(
    "/api/parties/:id/rounds/current/attempt",
    {
      config,
      schema: {
        tags,
        summary: "Start the round's game, or get it again",
        params,
        response: { 200: attemptReply, 201: attemptReply },
      },
    },
    async (request, reply) => {
      const started = await startRoundAttempt(services, callerOf(request).id, request.params.id);
      return reply.code(statusOf(started)).send(started);
    },
  );

  api.delete(
    "/api/parties/:id/players/:userId",
    {
      config,
      schema: {
        tags,
        summary: "Leave, or remove a player for good (the host)",
        params: playerParams,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await unseat(services, callerOf(request).id, request.params.id, request.params.userId);
      return reply.code(204).send();
    },
  );
}
