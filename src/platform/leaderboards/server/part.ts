import { z } from "zod";
import { requirePlayer } from "../../accounts/server/users.ts";
import { requireAccess } from "../../http/access.ts";
import type { Api } from "../../http/api.ts";
import { id } from "../../http/contract.ts";
import { defineRefusals } from "../../http/refusal.ts";
import type { ServerPart } from "../../part.ts";
import type { Services } from "../../services.ts";
import { type Board, boardsReply, placesReply, standings, standingsQuery } from "../contract.ts";
import { bests, entries } from "./collections.ts";
import { deleteScores, moveScores } from "./scores.ts";
import { readPlaces, readStandings } from "./standings.ts";

const tags = ["Leaderboards"];

const { refusal } = defineRefusals({
  "leaderboards/not-found": [404, "There is no such board. /api/leaderboards names them all."],
});

function boardRoutes(api: Api, services: Services, boards: Board[]): void {
  api.get(
    "/api/leaderboards",
    { schema: { tags, summary: "The boards", response: { 200: boardsReply } } },
    () => ({
      boards,
    }),
  );

  api.get(
    "/api/leaderboards/:board",
    {
      schema: {
        tags,
        summary: "A board's ten best players, and the caller's place",
        params: z.object({ board: id.toLowerCase() }),
        querystring: standingsQuery,
        response: { 200: standings },
      },
    },
    ({ params, query, caller }) => {
      const board = boards.find(({ id }) => id === params.board);
      if (!board) throw refusal("leaderboards/not-found");
      if (board.membersOnly) requireAccess(caller, "user");
      return readStandings(services, board.id, query.period ?? "all", caller?.id);
    },
  );

  api.get(
    "/api/players/:username/places",
    {
      schema: {
        tags,
        summary: "A player's best entry on each board",
        params: z.object({ username: id }),
        response: { 200: placesReply },
      },
    },
    async ({ params, caller }) => {
      const player = await requirePlayer(services.store, params.username);
      const visible = boards.filter(({ membersOnly }) => !membersOnly || caller?.guest === false);
      return readPlaces(services.store, visible, player.id);
    },
  );
}

export function leaderboardsPart(boards: Board[]): ServerPart {
  return {
    collections: [entries, bests],
    routes: (api, services) => boardRoutes(api, services, boards),
    pages: ["/leaderboards"],
    mergeAccount: moveScores,
    deleteAccount: deleteScores,
  };
}
