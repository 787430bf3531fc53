import { idParams } from "#platform/public/contract.ts";
import { type Api, sendCsv } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { requirePlayer } from "#site/public/server.ts";
import * as contract from "../../looking-contract.ts";
import { readInsights } from "./insights.ts";
import { readTablePart, tableAsCells } from "./table.ts";
import { readTaste } from "./taste.ts";

const tags = ["Carcool"];
const config = { access: "user" } as const;

export function lookingRoutes(api: Api, { store }: Services): void {
  api.get(
    "/api/cars/table",
    {
      config,
      schema: {
        tags,
        summary: "A part of the table of every car",
        querystring: contract.tablePartQuery,
        response: { 200: contract.tablePart },
      },
    },
    ({ query }) => readTablePart(store, query.after),
  );

  api.get(
    "/api/cars/table.csv",
    {
      config,
      schema: {
        tags,
        summary: "The table of every car, filtered and ranked, as CSV",
        querystring: contract.tableQuery,
      },
    },
    async (request, reply) => {
      const { heading, rows } = await tableAsCells(store, request.query);
      return sendCsv(
        reply,
        "carcool-table",
        heading.map((label) => readerOf(request).t(label)),
        rows,
      );
    },
  );

  api.get(
    "/api/onecar/:id/insights",
    {
      config,
      schema: {
        tags,
        summary: "Where a car's raters disagree, and similar cars",
        params: idParams,
        response: { 200: contract.insights },
      },
    },
    ({ params }) => readInsights(store, params.id),
  );

  api.get(
    "/api/players/:username/taste",
    {
      config,
      schema: {
        tags,
        summary: "A member's marks against everyone else's",
        params: contract.playerParams,
        response: { 200: contract.taste },
      },
    },
    async ({ params, caller }) => readTaste(store, (await requirePlayer(store, params.username, caller)).id),
  );
}
