import type { FastifyRequest } from "fastify";
import { idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, createRateLimit, largeBodyOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { createAnswerer } from "#platform/public/sockets.ts";
import type { Accounts } from "#site/public/server.ts";
import {
  drivenRaceBody,
  joinBody,
  newRaceBody,
  race,
  raceForm,
  raceInputs,
  raceInputsBody,
  raceList,
  racesQuery,
  requests,
  styleBody,
} from "../../contract.ts";
import { RACE_ROOMS } from "../broadcasts.ts";
import { drivenRaces, readInputs } from "../driven-race.ts";
import { listRaces, readRace, readRaceForm } from "../race-lists.ts";
import {
  addHouseDrivers,
  createRace,
  joinRace,
  leaveRace,
  quickRace,
  rematch,
  startDrivenRace,
  startRace,
  type Visit,
} from "../racing.ts";

const tags = ["Racer: races"];
const config = { access: "user" } as const;
const response = { 200: race };
const INPUTS = { bodyBytes: 2 ** 20, perMinute: 30 };

function visitOf(request: Pick<FastifyRequest, "caller"> & { params: { id: string } }): Visit {
  return { userId: callerOf(request).id, raceId: request.params.id };
}

export function raceRoutes(api: Api, services: Services): void {
  api.get(
    "/races/all",
    { schema: { tags, summary: "The races", querystring: racesQuery, response: { 200: raceList } } },
    ({ query }) => listRaces(services, query),
  );

  api.get(
    "/races/add",
    { config, schema: { tags, summary: "The maps and the driver's cars", response: { 200: raceForm } } },
    (request) => readRaceForm(services, callerOf(request).id),
  );

  api.post(
    "/races/add",
    { config, schema: { tags, summary: "Set a race up", body: newRaceBody, response: { 201: race } } },
    async (request, reply) =>
      reply.code(201).send(await createRace(services, callerOf(request).id, request.body)),
  );

  api.post(
    "/races/quick",
    {
      config,
      schema: {
        tags,
        summary: "Let the driver race the house drivers at once",
        body: styleBody,
        response: { 201: race },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await quickRace(services, callerOf(request).id, request.body.style)),
  );

  api.post(
    "/races/driven",
    {
      config,
      schema: {
        tags,
        summary: "Start a Quick Race, to drive it",
        body: drivenRaceBody,
        response: { 201: race },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await startDrivenRace(services, callerOf(request).id, request.body.car)),
  );

  const limitInputs = createRateLimit({ times: INPUTS.perMinute, perSeconds: 60 }, services.settings);
  api.put(
    "/races/:id/inputs",
    {
      config,
      bodyLimit: INPUTS.bodyBytes,
      preParsing: (request: FastifyRequest) => limitInputs(callerOf(request).id),
      schema: {
        tags,
        summary: "Send what was pressed in a Quick Race, and get the result",
        params,
        body: raceInputsBody,
        response,
      },
    },
    (request) => drivenRaces.submit(services, callerOf(request).id, request.params.id, largeBodyOf(request)),
  );

  api.get(
    "/races/:id/inputs",
    {
      config,
      schema: {
        tags,
        summary: "A Quick Race's inputs, for its replay",
        params,
        response: { 200: raceInputs },
      },
    },
    ({ params }) => readInputs(services, params.id),
  );

  api.get("/races/:id", { config, schema: { tags, summary: "A race", params, response } }, (request) =>
    readRace(services, request.params.id),
  );

  api.put(
    "/races/:id",
    { config, schema: { tags, summary: "Join a race", params, body: joinBody, response } },
    (request) => joinRace(services, visitOf(request), request.body),
  );

  api.post(
    "/races/:id/rematch",
    {
      config,
      schema: { tags, summary: "Set up the rematch, or join it", params, body: styleBody, response },
    },
    (request) => rematch(services, visitOf(request), request.body.style),
  );

  for (const [path, summary, act] of [
    ["start", "Run the race and pay out, or call a live one to the grid (its creator)", startRace],
    ["leave", "Leave; the creator's leaving cancels the race, or gives up a Quick Race", leaveRace],
    ["house-drivers", "Fill the grid to six (its creator)", addHouseDrivers],
  ] as const) {
    api.post(`/races/:id/${path}`, { config, schema: { tags, summary, params, response } }, (request) =>
      act(services, visitOf(request)),
    );
  }
}

/** A socket watches one race at a time. */
export function raceEvents(services: Accounts): void {
  const answer = createAnswerer(services, requests);
  services.realtime.channel.on("connection", (socket) =>
    answer(socket, {
      async "race:watch"({ id }) {
        for (const room of socket.rooms) if (room.startsWith(RACE_ROOMS)) socket.leave(room);
        // Joined before it is read, so that no change falls between the two.
        await socket.join(RACE_ROOMS + id);
        return { race: await readRace(services, id) };
      },
    }),
  );
}
