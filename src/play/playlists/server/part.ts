import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf, mapList, readList } from "#platform/public/http.ts";
import { owned, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import * as contract from "../contract.ts";
import { listPresets, type Suggestions } from "./presets.ts";
import { deletePlaylist, playlistQuota, playlists, savePlaylist, toPlaylistView } from "./saved.ts";

const tags = ["Parties"];
const config = { access: "user" } as const;

function routes(api: Api, services: Services, suggestions: Suggestions): void {
  api.get(
    "/api/presets",
    {
      // Whoever takes over as host may be a guest.
      config: { subject: { kind: "asset" } },
      schema: {
        tags,
        summary: "Ready-made playlists for a party",
        querystring: contract.presetsQuery,
        response: { 200: contract.presetList },
      },
    },
    ({ query }) => ({ items: listPresets(services, suggestions, query.players) }),
  );

  api.get(
    "/api/playlists",
    {
      config,
      schema: {
        tags,
        summary: "The caller's saved playlists",
        querystring: contract.playlistsQuery,
        response: { 200: contract.playlistList },
      },
    },
    async (request) => {
      const where = { userId: callerOf(request).id };
      const list = await readList(services.store, playlists, where, { ...request.query, by: "savedAt" });
      return mapList(list, (playlist) => toPlaylistView(playlist, services));
    },
  );

  api.post(
    "/api/playlists",
    {
      config,
      schema: {
        tags,
        summary: "Save a playlist, in place of one with the same name",
        body: contract.playlistBody,
        response: { 201: contract.savedPlaylist },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await savePlaylist(services, callerOf(request).id, request.body)),
  );

  api.delete(
    "/api/playlists/:id",
    {
      config,
      schema: { tags, summary: "Delete a saved playlist", params: idParams, response: { 200: idParams } },
    },
    (request) => deletePlaylist(services, callerOf(request).id, request.params.id),
  );
}

export function playlistsPart(suggestions: Suggestions): PlayPart {
  return {
    name: "playlists",
    collections: [
      owned(playlists, {
        owner: "userId",
        quota: playlistQuota,
        onMerge: "drop",
        exported: {
          name: "playlists",
          by: "savedAt",
          view: ({ id, name, rounds, settings, savedAt }) => ({
            id,
            name,
            rounds,
            settings,
            date: isoDate(savedAt),
          }),
        },
      }),
    ],
    migrations: [NOTHING_TO_CONVERT],
    routes: (api, services) => routes(api, services, suggestions),
  };
}
