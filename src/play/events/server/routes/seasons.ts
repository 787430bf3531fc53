import { z } from "zod";
import { id, idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, readList, sendCsv, sliceList } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { requirePlayer } from "#site/public/server.ts";
import {
  newSeasonBody,
  season,
  seasonEditBody,
  seasonList,
  seasonStandings,
  seasonStandingsQuery,
  seasonsQuery,
  trophiesQuery,
  trophyList,
} from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { pointsFor } from "../../rules/season.ts";
import { seasons } from "../collections.ts";
import {
  createSeason,
  editSeason,
  endSeason,
  eventsOf,
  loadSeason,
  readSeasonStandings,
  toSeasonView,
} from "../seasons.ts";
import { trophiesOf } from "../trophies.ts";

const tags = ["Seasons and trophies"];
const config = { access: "moderator" } as const;
const response = { 200: season };

export function seasonRoutes(api: Api, services: Services): void {
  const { store, clock, calendar } = services;

  api.post(
    "/api/seasons",
    { config, schema: { tags, summary: "Start a season", body: newSeasonBody, response: { 201: season } } },
    async (request, reply) =>
      reply.code(201).send(await createSeason(services, callerOf(request), request.body)),
  );

  api.put(
    "/api/seasons/:id",
    { config, schema: { tags, summary: "Edit a season", params, body: seasonEditBody, response } },
    (request) => editSeason(services, callerOf(request), request.params.id, request.body),
  );

  api.post(
    "/api/seasons/:id/end",
    { config, schema: { tags, summary: "End a season, which gives its trophies", params, response } },
    (request) => endSeason(services, callerOf(request), request.params.id),
  );

  api.get(
    "/api/seasons",
    { schema: { tags, summary: "The seasons", querystring: seasonsQuery, response: { 200: seasonList } } },
    async ({ query }) => {
      const list = await readList(store, seasons, {}, { ...query, by: "createdAt" });
      return {
        ...list,
        items: await Promise.all(list.items.map((each) => toSeasonView(store, each, clock.now()))),
      };
    },
  );

  api.get(
    "/api/seasons/:id",
    { config: { page: PAGES.season }, schema: { tags, summary: "A season", params, response } },
    async ({ params }) => toSeasonView(store, await loadSeason(store, params.id), clock.now()),
  );

  api.get(
    "/api/seasons/:id/standings",
    {
      schema: {
        tags,
        summary: "A season's table, best first",
        params,
        querystring: seasonStandingsQuery,
        response: { 200: seasonStandings },
      },
    },
    async ({ params, query }) =>
      sliceList(await readSeasonStandings(store, await loadSeason(store, params.id)), query),
  );

  api.get(
    "/api/seasons/:id/standings.csv",
    { schema: { tags, summary: "A season's table, as CSV", params } },
    async (request, reply) => {
      const { t } = readerOf(request);
      const found = await loadSeason(store, request.params.id);
      const titles = (await eventsOf(store, found)).map(
        ({ title, closesAt }) => `${title} (${calendar.day(closesAt)})`,
      );
      const rows = (await readSeasonStandings(store, found)).map(({ place, user, points, places }) => [
        place,
        user.username,
        points,
        ...places.map(pointsFor),
      ]);
      return sendCsv(reply, `season-${found.id}`, [t("Place"), t("Player"), t("Points"), ...titles], rows);
    },
  );

  api.get(
    "/api/players/:username/trophies",
    {
      schema: {
        tags,
        summary: "A player's first three places in events and seasons",
        params: z.object({ username: id }),
        querystring: trophiesQuery,
        response: { 200: trophyList },
      },
    },
    async ({ params, query, caller }) =>
      sliceList(
        await trophiesOf(store, (await requirePlayer(store, params.username, caller)).id, caller?.id),
        query,
      ),
  );
}
