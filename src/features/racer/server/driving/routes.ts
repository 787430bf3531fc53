import type { FastifyRequest } from "fastify";
import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, createRateLimit, largeBodyOf, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import * as contract from "../../driving/contract.ts";
import { readAttempt } from "./attempts.ts";
import { LIMITS } from "./collections.ts";
import { finishAttempt } from "./format.ts";
import { readGhost, readMedalGhost } from "./ghosts.ts";
import { runs } from "./sending.ts";
import { startDrive } from "./starting.ts";
import { strikeTime } from "./striking.ts";
import { listTimes, readRivals } from "./times.ts";
import { listTracks, readTrack } from "./track-views.ts";
import { listUserTracks, publishTrack, removeTrack } from "./user-tracks.ts";

const tags = ["Racer: time trials"];

function userTrackRoutes(api: Api, services: Services): void {
  const limit = createRateLimit(
    { times: LIMITS.publishingsPerDay, perSeconds: DAY / SECOND },
    services.settings,
  );
  api.get(
    "/racer/user-tracks",
    {
      schema: {
        tags,
        summary: "The tracks that members have published",
        querystring: contract.userTracksQuery,
        response: { 200: contract.userTrackList },
      },
    },
    ({ query, caller }) => listUserTracks(services, query, caller?.id),
  );

  api.post(
    "/racer/user-tracks",
    {
      config: { access: "user" },
      schema: {
        tags,
        summary: "Publish a track, with a lap of it in the house car",
        body: contract.newTrackBody,
        response: { 201: contract.track },
      },
    },
    async (request, reply) => {
      const track = await publishTrack(services, callerOf(request).id, request.body, limit);
      return reply.code(201).send(track);
    },
  );

  api.delete(
    "/racer/user-tracks/:id",
    {
      config: { access: "user" },
      schema: {
        tags,
        summary: "Remove a track, as its maker or a moderator",
        params,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await removeTrack(services, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );
}

export function trackRoutes(api: Api, services: Services): void {
  const { trackParams } = contract;
  userTrackRoutes(api, services);
  api.get(
    "/tracks",
    {
      schema: {
        tags,
        summary: "The twelve tracks",
        querystring: contract.tracksQuery,
        response: { 200: contract.trackList },
      },
    },
    ({ query, caller }) => listTracks(services, query, caller?.id),
  );

  api.get(
    "/tracks/:id",
    {
      config: { subject: { kind: "asset" } },
      schema: { tags, summary: "A track", params: trackParams, response: { 200: contract.track } },
    },
    ({ params, caller }) => readTrack(services, params.id, caller?.id),
  );

  api.get(
    "/tracks/:id/times",
    {
      schema: {
        tags,
        summary: "Each player's best time",
        params: trackParams,
        querystring: contract.timesQuery,
        response: { 200: contract.timeList },
      },
    },
    ({ params, query }) => listTimes(services, params.id, query),
  );

  api.delete(
    "/tracks/:id/times/:driveId",
    {
      config: { access: "moderator" },
      schema: {
        tags,
        summary: "Strike a time. The player's next best takes its place",
        params: contract.timeParams,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await strikeTime(services, callerOf(request), request.params.id, request.params.driveId);
      return reply.code(204).send();
    },
  );

  api.get(
    "/tracks/:id/rivals",
    {
      schema: {
        tags,
        summary: "The ghosts that the caller might chase",
        params: trackParams,
        querystring: contract.classQuery,
        response: { 200: contract.rivals },
      },
    },
    ({ params, query, caller }) => readRivals(services, caller?.id, params.id, query.class),
  );

  api.get(
    "/tracks/:id/ghosts/:medal",
    {
      schema: {
        tags,
        summary: "The ghost of a lap that wins a medal",
        params: contract.medalParams,
        response: { 200: contract.ghost },
      },
    },
    ({ params }) => readMedalGhost(services, params.id, params.medal),
  );
}

export function driveRoutes(api: Api, services: Services): void {
  const limitStarts = createRateLimit({ times: LIMITS.startsPerMinute, perSeconds: 60 }, services.settings);
  const limitSaves = createRateLimit({ times: LIMITS.savesPerMinute, perSeconds: 60 }, services.settings);
  // A guest with a scope can start a drive in an attempt alone, and so has no other to send.
  const config = { access: "session" } as const;

  api.post(
    "/racer/drives",
    {
      config,
      schema: {
        tags,
        summary: "Start a drive",
        body: contract.newDriveBody,
        response: { 201: contract.newDrive },
      },
    },
    async ({ caller, body }, reply) => {
      const { id } = requireAccess(caller, body.attempt ? "session" : "player");
      await limitStarts(id);
      return reply.code(201).send(await startDrive(services, id, body));
    },
  );

  api.put(
    "/racer/drives/:id",
    {
      config,
      bodyLimit: LIMITS.bodyBytes,
      preParsing: (request: FastifyRequest) => limitSaves(callerOf(request).id),
      schema: {
        tags,
        summary: "Send what was pressed, and get the time",
        params,
        body: contract.inputsBody,
        response: { 200: contract.driveResult },
      },
    },
    (request) => runs.submit(services, callerOf(request).id, request.params.id, largeBodyOf(request)),
  );

  api.get(
    "/racer/drives/:id/ghost",
    { schema: { tags, summary: "Where a drive's car was", params, response: { 200: contract.ghost } } },
    ({ params, caller }) => readGhost(services, caller?.id, params.id),
  );

  api.get(
    "/racer/attempts/:id",
    {
      config: { subject: { kind: "game", param: "id" } },
      schema: {
        tags,
        summary: "An attempt in an event or at a party",
        params,
        response: { 200: contract.attempt },
      },
    },
    ({ params, caller }) => readAttempt(services.store, services.clock.now(), caller?.id, params.id),
  );

  api.post(
    "/racer/attempts/:id/finish",
    {
      config: { subject: { kind: "game", param: "id" }, access: "player" },
      schema: {
        tags,
        summary: "End an attempt now, as it stands",
        params,
        response: { 200: contract.attempt },
      },
    },
    (request) => finishAttempt(services, callerOf(request).id, request.params.id),
  );
}
