import { readFile } from "node:fs/promises";
import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf, originOf, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { game, gameList, gamesQuery } from "../contract.ts";
import { games } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { CLIENT_FILE } from "./says-command.ts";
import { seatOf } from "./seating.ts";
import { listGames, toGameView } from "./views.ts";

const tags = ["Socket Says"];
const config = { access: "user" } as const;

export function routes(api: Api, { store, settings }: Services): void {
  api.get(
    "/socket-says.mjs",
    { schema: { tags, summary: "The terminal client as one file, set to this server's address" } },
    async (request, reply) => {
      const prelude = `globalThis.pitstopUrl = process.argv[2] ?? ${JSON.stringify(originOf(request, settings))};\n`;
      const headers = {
        "content-type": "text/javascript; charset=utf-8",
        "content-disposition": "attachment",
      };
      return reply.headers(headers).send(prelude + (await readFile(CLIENT_FILE, "utf8")));
    },
  );

  api.get(
    "/api/socket-says/games",
    {
      config,
      schema: {
        tags,
        summary: "The caller's finished games",
        querystring: gamesQuery,
        response: { 200: gameList },
      },
    },
    (request) => listGames(store, callerOf(request).id, request.query),
  );

  api.get(
    "/api/socket-says/games/:id",
    {
      config: { subject: { kind: "game", param: "id" }, access: "player" },
      schema: {
        tags,
        summary: "A finished game, with its rounds",
        description: "A guest may read their own games only.",
        params: idParams,
        response: { 200: game },
      },
    },
    async (request) => {
      const found = await store.get(games, request.params.id);
      const isOwn = found && seatOf(found, callerOf(request).id) !== -1;
      if (!isOwn) requireAccess(request.caller, "user");
      if (!found || !(found.isOver || found.contestId)) throw refusal("socket-says/no-such-game");
      if (found.script && !isOwn) throw refusal("socket-says/secret");
      return toGameView(store, found.isOver ? found : { ...found, sequence: [], players: [] });
    },
  );
}
