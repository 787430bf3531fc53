import { noContent, idParams as params } from "#platform/public/contract.ts";
import {
  type Api,
  callerOf,
  isReplySaved,
  sendCsv,
  sharedOriginOf,
  sharedOriginsOf,
} from "#platform/public/http.ts";
import { languageOf, readerOf, type Services } from "#platform/public/server.ts";
import { setCookies, visitorOf } from "#site/public/server.ts";
import { attemptReply } from "../../contests/contract.ts";
import { statusOf } from "../../contests/server/attempts.ts";
import {
  addressList,
  againBody,
  briefQuery,
  claimBody,
  claimParams,
  claimReply,
  demoParty,
  door,
  doorQuery,
  joinBody,
  joinReply,
  newPartyBody,
  type PartyView,
  partiesQuery,
  party,
  partyEditBody,
  partyList,
  playableList,
  playerEditBody,
  playerParams,
  roundBody,
  roundReply,
  verdictBody,
} from "../contract.ts";
import { PAGES } from "../pages.ts";
import { claimSeat, decideClaim, readDoor } from "./claims.ts";
import { loadAsHost, loadSeated } from "./collections.ts";
import { deleteParty } from "./deletion.ts";
import { readDemoParty } from "./demo.ts";
import { editParty, endParty, openParty, playAgain } from "./hosting.ts";
import { listPlayable } from "./playlist.ts";
import {
  endBriefing,
  endRound,
  markReady,
  pauseRound,
  type RoundReply,
  startRound,
  startRoundAttempt,
} from "./rounds.ts";
import { loadSettled } from "./scoring.ts";
import { editPlayer, joinParty, unseat } from "./seating.ts";
import { toSheet } from "./sheet.ts";
import { listParties, toPartyView } from "./views.ts";

const tags = ["Parties"];
/** Whoever takes over as host may be a guest. */
const config = { access: "session" } as const;
const response = { 200: party };

export function hostRoutes(api: Api, services: Services): void {
  /** The party with the points of the round that was just ended, where its format allows. */
  async function settled(ended: PartyView): Promise<PartyView> {
    const party = await loadSettled(services, ended.id);
    return isReplySaved() ? ended : toPartyView(services.store, services, party, ended.hostId);
  }

  async function stopRound(hostId: string, id: string, isSkipped: boolean): Promise<RoundReply> {
    const round = await endRound(services, hostId, id, isSkipped);
    const party = await settled(round.party);
    return { ...round, ...party.rounds[round.number - 1], party };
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
            { ...request.body, language: request.body.language ?? languageOf(request.headers) },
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
          "Change a party's settings or teams, or hand over (the host); or take over from a host who is away",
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
      await loadAsHost(services.store, request.params.id, callerOf(request).id);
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

  const onRound: [
    action: string,
    summary: string,
    act: (hostId: string, id: string) => Promise<RoundReply>,
  ][] = [
    ["start", "End the briefing, and begin the countdown", (hostId, id) => endBriefing(services, hostId, id)],
    ["pause", "Stop the round's clock", (hostId, id) => pauseRound(services, hostId, id, true)],
    ["resume", "Start the round's clock again", (hostId, id) => pauseRound(services, hostId, id, false)],
    ["end", "End the round now", (hostId, id) => stopRound(hostId, id, false)],
    ["skip", "End the round with no standings and no points", (hostId, id) => stopRound(hostId, id, true)],
  ];
  for (const [action, summary, act] of onRound)
    api.post(
      `/api/parties/:id/rounds/current/${action}`,
      { config, schema: { tags, summary: `${summary} (the host)`, params, response: { 200: roundReply } } },
      (request) => act(callerOf(request).id, request.params.id),
    );

  api.get(
    "/api/parties/:id/formats",
    {
      config,
      schema: {
        tags,
        summary: "Which games this room cannot play now, and why (the host)",
        params,
        response: { 200: playableList },
      },
    },
    (request) => listPlayable(services, callerOf(request).id, request.params.id),
  );

  api.put(
    "/api/parties/:id/claims/:claimId",
    {
      config,
      schema: {
        tags,
        summary: "Approve or refuse a claim of a seat (the host)",
        params: claimParams,
        body: verdictBody,
        response,
      },
    },
    (request) => decideClaim(services, callerOf(request).id, request.params, request.body.approved),
  );

  api.post(
    "/api/parties/:id/again",
    {
      config,
      schema: {
        tags,
        summary: "End the party, and open a new one for the same room (the host)",
        params,
        body: againBody,
        response: { 201: party },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await playAgain(services, callerOf(request).id, request.params.id, request.body)),
  );

  api.delete(
    "/api/parties/:id",
    {
      config,
      schema: {
        tags,
        summary: "Delete an ended party with its games, and the guests who did nothing else (the host)",
        params,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await deleteParty(services, callerOf(request).id, request.params.id);
      return reply.code(204).send();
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
    await loadSeated(store, id, userId);
    return toPartyView(store, services, await loadSettled(services, id), userId, { brief });
  }

  api.get(
    "/api/parties/demo",
    {
      schema: {
        tags,
        summary: "The finished party of `pitstop demo`, which anyone may look at",
        response: { 200: demoParty },
      },
    },
    async () => ({ party: await readDemoParty(services) }),
  );

  api.get(
    "/api/parties/door",
    {
      config: { admitsOutsiders: true },
      schema: {
        tags,
        summary: "What to know before joining by a code",
        querystring: doorQuery,
        response: { 200: door },
      },
    },
    async (request) =>
      readDoor(services, await visitorOf(services, request), request.caller, request.query.code),
  );

  api.post(
    "/api/parties/claim",
    {
      // Its own key says which claim it is, and each reply is to tell how that stands now.
      config: { admitsOutsiders: true, ignoresKey: true },
      schema: {
        tags,
        summary:
          "Ask for a disconnected guest's seat from another browser, and learn whether the host approved",
        body: claimBody,
        response: { 200: claimReply },
      },
    },
    async (request, reply) => {
      const claimed = await claimSeat(
        services,
        await visitorOf(services, request),
        request.caller,
        request.body,
      );
      const { token, deviceToken } = claimed;
      if (token) setCookies(services, reply, { token, deviceToken });
      return claimed;
    },
  );

  api.post(
    "/api/parties/:id/rounds/current/ready",
    { config, schema: { tags, summary: "Say in a briefing that the caller is ready", params, response } },
    (request) => markReady(services, callerOf(request).id, request.params.id),
  );

  api.put(
    "/api/parties/:id/players/:userId",
    {
      config,
      schema: {
        tags,
        summary: "Rename a player, hide their name or move them (the host); or choose one's own team",
        params: playerParams,
        body: playerEditBody,
        response,
      },
    },
    (request) => editPlayer(services, callerOf(request).id, request.params, request.body),
  );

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
      const view = await readParty(request.params.id, callerOf(request).id);
      return sendCsv(reply, `party-${view.id}`, ...toSheet(view, readerOf(request)));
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
