import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Api, callerOf, createRateLimit, everyItem } from "#platform/public/http.ts";
import type { OwnUser } from "../../contract.ts";
import type { Accounts } from "../context.ts";
import { listDevices } from "../devices.ts";
import { exportRecords } from "../records.ts";
import { loadUser, toOwnUser } from "../users.ts";

const EXPORTS = { times: 10, perSeconds: 600 };

/** An item at a time, so that years of games take little memory and hold nobody up. */
async function* asJson(user: OwnUser, lists: Record<string, AsyncIterable<unknown>>): AsyncIterable<string> {
  yield `{\n"user": ${JSON.stringify(user)}`;
  for (const [name, items] of Object.entries(lists)) {
    let comma = "";
    yield `,\n${JSON.stringify(name)}: [`;
    for await (const item of items) {
      yield `${comma}\n  ${JSON.stringify(item)}`;
      comma = ",";
      await nextTurn();
    }
    yield "]";
  }
  yield "\n}\n";
}

export function exportRoute(api: Api, accounts: Accounts): void {
  const limit = createRateLimit(EXPORTS, accounts.settings);
  api.get(
    "/api/user/export",
    {
      config: { access: "session" },
      schema: { tags: ["Account"], summary: "All the caller's data, as JSON" },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      await limit(caller.id);
      const user = toOwnUser(await loadUser(accounts.store, caller.id));
      const lists = {
        devices: everyItem((query) => listDevices(accounts, caller, query)),
        ...exportRecords(accounts, caller.id),
      };
      return reply
        .type("application/json; charset=utf-8")
        .header("content-disposition", 'attachment; filename="pitstop-export.json"')
        .send(Readable.from(asJson(user, lists), { objectMode: false }));
    },
  );
}
