import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf, sendCsv } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { sheetRefused, sheetUpload } from "#site/public/contract.ts";
import { sheetRoutes } from "#site/public/server.ts";
import * as contract from "../../import/contract.ts";
import { EXPORT_HEADING, exportRows } from "./export.ts";
import { FIELDS } from "./fields.ts";
import { listImports } from "./history.ts";
import { previewImport, runImport } from "./importing.ts";
import { undoImport } from "./undoing.ts";

const tags = ["Carcool"];
const config = { access: "user" } as const;

export function importRoutes(api: Api, services: Services): void {
  const { store } = services;

  sheetRoutes(api, services, (scope, withSheet) =>
    scope.post(
      "/api/ratings/import",
      {
        config,
        schema: {
          tags,
          summary: "Rate the cars in a spreadsheet",
          ...sheetUpload,
          response: { 200: contract.importReport, 400: sheetRefused },
        },
      },
      (request) =>
        withSheet(request, FIELDS, (sheet) =>
          (sheet.isDryRun ? previewImport : runImport)(
            services,
            callerOf(request).id,
            sheet,
            readerOf(request),
          ),
        ),
    ),
  );

  api.get(
    "/api/ratings/imports",
    {
      config,
      schema: {
        tags,
        summary: "The caller's imports that can be undone",
        querystring: contract.pastImportsQuery,
        response: { 200: contract.pastImports },
      },
    },
    (request) => listImports(store, callerOf(request).id, request.query),
  );

  api.delete(
    "/api/ratings/import/:id",
    {
      config,
      schema: {
        tags,
        summary: "Undo an import",
        params: idParams,
        querystring: contract.undoQuery,
        response: { 200: contract.undoReport, 409: contract.undoRefused },
      },
    },
    (request) =>
      undoImport(services, {
        userId: callerOf(request).id,
        id: request.params.id,
        isConfirmed: request.query.confirm ?? false,
      }),
  );

  api.get(
    "/api/ratings/export.csv",
    { config, schema: { tags, summary: "The caller's ratings, as a file that can be imported" } },
    (request, reply) =>
      sendCsv(
        reply,
        "carcool-ratings",
        EXPORT_HEADING.map((label) => readerOf(request).t(label)),
        exportRows(store, callerOf(request).id),
      ),
  );
}
