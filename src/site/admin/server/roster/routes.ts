import { msg } from "#kernel/messages.ts";
import { idParams } from "#platform/public/contract.ts";
import { type Api, type Cell, callerOf, sendCsv, sharedOriginOf } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { everyUser } from "../../../accounts/server/users.ts";
import { guardedText } from "../../../sheets/cells.ts";
import { sheetRefused, sheetUpload } from "../../../sheets/contract.ts";
import { sheetRoutes } from "../../../sheets/server/upload.ts";
import { printedSlip, rosterAnswers, rosterReport } from "../../roster-contract.ts";
import { enrol, replaceSlip } from "./enrol.ts";
import { FIELDS } from "./rows.ts";

const tags = ["Admin"];
const config = { access: "admin" } as const;

const HEADING = [
  msg("Username"),
  msg("Name"),
  msg("E-mail"),
  msg("Role"),
  msg("Joined"),
  msg("Last login"),
  msg("Suspended"),
];

async function* memberRows({ store, calendar }: Services): AsyncIterable<Cell[]> {
  for await (const user of everyUser(store)) {
    if (user.guest || user.isDemo) continue;
    yield [
      ...[user.username, user.name, user.email ?? ""].map(guardedText),
      user.role,
      calendar.day(user.registeredAt),
      user.isUnclaimed ? "" : calendar.day(user.lastLoginAt),
      user.suspension && calendar.day(user.suspension.at),
    ];
  }
}

export function rosterRoutes(api: Api, services: Services): void {
  sheetRoutes(api, services, (scope, withSheet) =>
    scope.post(
      "/api/admin/roster",
      {
        // The reply holds one-time links, which must not be saved.
        config: { ...config, ignoresKey: true },
        schema: {
          tags,
          summary: "Make accounts for the people in a spreadsheet",
          description: "Sending it again makes no account twice.",
          ...sheetUpload,
          querystring: rosterAnswers,
          response: { 200: rosterReport, 400: sheetRefused },
        },
      },
      (request) =>
        withSheet(request, FIELDS, (sheet) =>
          enrol(
            services,
            callerOf(request),
            sheet,
            request.query,
            sharedOriginOf(request, services.settings),
            readerOf(request),
          ),
        ),
    ),
  );

  api.post(
    "/api/admin/users/:id/slip",
    {
      config: { ...config, ignoresKey: true },
      schema: {
        tags,
        summary: "Make a new slip for someone who has not used theirs",
        description: "Their earlier slips stop working.",
        params: idParams,
        response: { 201: printedSlip },
      },
    },
    async (request, reply) => {
      const origin = sharedOriginOf(request, services.settings);
      return reply.code(201).send(await replaceSlip(services, callerOf(request), request.params.id, origin));
    },
  );

  api.get(
    "/api/admin/users.csv",
    { config, schema: { tags, summary: "The members, as CSV" } },
    (request, reply) =>
      sendCsv(
        reply,
        "members",
        HEADING.map((label) => readerOf(request).t(label)),
        memberRows(services),
      ),
  );
}
