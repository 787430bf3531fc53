import { idParams as params } from "#platform/public/contract.ts";
import { type Api, createRateLimit, screenTokens } from "#platform/public/http.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { createAnswerer } from "#platform/public/sockets.ts";
import { inspectEach, NOTHING_TO_CONVERT, type Store } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import { type RoomView, replay, requests, room } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { COLLECTIONS, inputs, loadRoom, type RoomKind, rooms, type StoredRoom } from "./collections.ts";
import { recoverAll } from "./rooms.ts";
import { runnerOf } from "./runner.ts";
import { Viewers } from "./viewers.ts";
import { type Asker, toReplayView, toRoomView, viewFor } from "./views.ts";

const tags = ["Live rooms"];
const config = { subject: { kind: "contest", param: "id" } } as const;
const REPLAYS = { times: 60, perSeconds: 60 };

function routes(api: Api, services: Services, kinds: ReadonlyMap<string, RoomKind>): void {
  api.addHook("onClose", () => runnerOf(services).stop());

  async function show(stored: StoredRoom, asker: Asker): Promise<RoomView> {
    return viewFor(services, kinds.get(stored.game), await toRoomView(services, stored), asker);
  }

  api.get(
    "/api/live/:id",
    {
      config,
      schema: { tags, summary: "A live room: its game, seats and status", params, response: { 200: room } },
    },
    async ({ params, caller, headers }) =>
      show(await loadRoom(services.store, params.id), { caller, screen: { tokens: screenTokens(headers) } }),
  );

  const limit = createRateLimit(REPLAYS, services.settings);
  api.get(
    "/api/live/:id/replay",
    {
      config,
      schema: {
        tags,
        summary: "The inputs and the outcome of a live room that has ended",
        params,
        response: { 200: replay },
      },
    },
    async ({ params, caller, headers, ip }) => {
      await limit(caller?.id ?? ip);
      const stored = await loadRoom(services.store, params.id);
      return toReplayView(
        services,
        stored,
        await show(stored, { caller, screen: { tokens: screenTokens(headers) } }),
      );
    },
  );
}

function check(store: Store): AsyncIterable<string> {
  return inspectEach(store, rooms, async (reader, { id, status, bots }) => {
    const expected = status === "ended" ? bots.length : 0;
    const found = await reader.count(inputs, { roomId: id }, bots.length + 1);
    return (
      found !== expected &&
      `The live room ${id} has the inputs of ${found} seats, and should have ${expected}.`
    );
  });
}

export function livePart(features: readonly PlayPart[]): PlayPart {
  const listed = features.flatMap(({ liveRooms = [], formats = [] }) => [
    ...liveRooms,
    ...formats.flatMap((format) => format.liveRooms ?? []),
  ]);
  const kinds = new Map(listed.map((kind) => [kind.game.id, kind]));
  if (kinds.size < listed.length) throw new Error("Two live games have one id.");
  const viewersOf = perServer((services) => new Viewers(services, kinds));
  return {
    name: "live",
    collections: COLLECTIONS,
    migrations: [NOTHING_TO_CONVERT],
    pages: PAGES,
    routes: (api, services) => routes(api, services, kinds),
    sockets: {
      namespace: "/",
      requests,
      serve(accounts) {
        const [answer, viewers] = [createAnswerer(accounts, requests), viewersOf(accounts)];
        accounts.realtime.channel.on("connection", (socket) => {
          answer(socket, { "live:join": ({ roomId }, caller) => viewers.join(socket, roomId, caller) });
          socket.on("live:input", (message: unknown) => viewers.hearInput(socket, message));
          socket.on("disconnect", () => viewers.leave(socket));
        });
      },
    },
    async tick(services) {
      await runnerOf(services).settle();
      await recoverAll(services, kinds);
      await viewersOf(services).refreshAll();
    },
    check,
  };
}
