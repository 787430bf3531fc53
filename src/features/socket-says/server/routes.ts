import { readFile } from "node:fs/promises";
import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf, originOf, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { countBests } from "#play/public/server.ts";
import { game, gameList, gamesQuery, spread, spreadQuery } from "../contract.ts";
import { HIGHEST_COUNTED } from "../rules/spread.ts";
import { boardOf, games, kindOf, playedId } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { CLIENT_FILE } from "./says-command.ts";
import { seatOf } from "./seating.ts";
import { listGames, toGameView } from "./views.ts";

const tags = ["Socket Says"];
const config = { access: "user" } as const;

export function routes(api: Api, { store, settings, clock }: Services): void {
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
    "/api/socket-says/spread",
    {
      schema: {
        tags,
        summary: "How many players have each best score, without names",
        querystring: spreadQuery,
        response: { 200: spread },
      },
    },
    async ({ query, caller }) => ({
      bests: await countBests(store, boardOf(kindOf(query)), HIGHEST_COUNTED, caller?.id),
    }),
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
        description: "A guest may read their own games only. A match's id gives the caller's part in it.",
        params: idParams,
        response: { 200: game },
      },
    },
    async (request) => {
      const [{ id }, userId] = [request.params, callerOf(request).id];
      const found = (await store.get(games, id)) ?? (await store.get(games, playedId(id, userId)));
      const isOwn = found && seatOf(found, userId) !== -1;
      if (!isOwn) requireAccess(request.caller, "user");
      if (!found || !(found.isOver || found.contestId)) throw refusal("socket-says/no-such-game");
      if (!isOwn && found.contestId && found.script) throw refusal("socket-says/secret");
      if (!isOwn && found.daily && clock.now() < found.daily.endsAt)
        throw refusal("socket-says/secret-today");
      return toGameView(store, found.isOver ? found : { ...found, sequence: [], players: [] });
    },
  );
}
