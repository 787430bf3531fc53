import { expect, onTestFinished } from "vitest";
import { createServer } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";
import { users } from "#site/accounts/server/collections.ts";
import { discover } from "./kits.ts";
import { newStorage } from "./storage.ts";
import { borrowWorkers } from "./workers.ts";

export const PASSWORD = "correct horse";

export function stoppedClock(start = Date.parse("2026-03-11T12:00:00Z")) {
  let time = start;
  const timers = new Set();
  function fireDue() {
    for (const timer of [...timers]) if (timer.when <= time && timers.delete(timer)) timer.callback();
  }
  return {
    now: () => time,
    advance(ms) {
      time += ms;
      fireDue();
    },
    at(when, callback) {
      const timer = { when, callback };
      timers.add(timer);
      queueMicrotask(fireDue);
      return () => timers.delete(timer);
    },
  };
}

/** The real server on a new store, with a clock that moves only when told. It goes when the test ends. */
export async function startSite(env = {}, options = {}) {
  const storage = newStorage();
  const clock = stoppedClock();
  const settings = parseSettings({ ...storage.env, LOG_LEVEL: "error", VPIC_URL: "off", ...env });
  const open = () => createServer(settings, { clock, passwordCost: 4, workers: borrowWorkers(), ...options });
  let server = await open();
  onTestFinished(async () => {
    await server.close();
    await storage.remove();
  });
  return Object.assign(
    driveSite(() => server, clock),
    {
      storage,
      async restart(whileStopped = () => {}) {
        await server.close();
        try {
          whileStopped();
        } finally {
          server = await open();
        }
      },
      /** Everything in the store but the starter content, the first time zone and the totals of past days, as one text. */
      async dump() {
        const starter = Object.values(await discover("kit.ts")).flatMap((kit) => kit.starter ?? []);
        const lines = [];
        for await (const item of server.services.store.snapshot(
          server.collections.filter(({ name }) => ![...starter, "dayTotals", "uptime"].includes(name)),
        ))
          if (!(item.collection === "site" && item.doc.revision === 1 && item.doc.timeZoneSource === "host"))
            lines.push(JSON.stringify(item.doc ? item : item.blob));
        return lines.sort().join("\n");
      },
    },
  );
}

/** The clients of a server, as the kits use them. */
export function driveSite(current, clock) {
  function client(headers = {}, remoteAddress = undefined) {
    const send = (method) => async (url, payload, more) => {
      const reply = await current().api.inject({
        method,
        url,
        payload,
        remoteAddress,
        headers: { ...headers, ...more },
      });
      const isJson = reply.headers["content-type"]?.includes("json") && reply.body;
      const { statusCode: status, cookies } = reply;
      return {
        status,
        cookies,
        headers: reply.headers,
        text: reply.body,
        bytes: reply.rawPayload,
        body: isJson ? reply.json() : undefined,
      };
    };
    const get = (url, more) => send("GET")(url, undefined, more);
    return { get, head: send("HEAD"), post: send("POST"), put: send("PUT"), delete: send("DELETE") };
  }

  function loggedIn(reply) {
    return { ...client({ authorization: `Bearer ${body(reply).token}` }), ...reply.body };
  }

  async function promote(member, role) {
    const { id } = member.user;
    await current().services.store.transaction(id, (tx) => tx.update(users, { id }, { set: { role } }));
    return member;
  }

  const visitor = client();
  const signUp = async (username, more = {}) =>
    loggedIn(await visitor.post("/auth/signup", { username, password: PASSWORD, ...more }));
  return {
    ...visitor,
    clock,
    client,
    loggedIn,
    get server() {
      return current();
    },
    signUp,
    promote,
    staff: async (role, username = role) => promote(await signUp(username), role),
    logIn: async (username) => loggedIn(await visitor.post("/auth/login", { username, password: PASSWORD })),
    guest: async () => loggedIn(await visitor.post("/auth/guest")),
    listen: (port = 0) => current().api.listen({ host: "127.0.0.1", port }),
  };
}

/** Matches an error reply. */
export function refused(status, code, more = {}) {
  return { status, body: { code, error: expect.stringMatching(/\w/), ...more } };
}

export function statusCounts(replies) {
  const counts = {};
  for (const { status } of replies) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export function atOnce(times, send) {
  return Promise.all(Array.from({ length: times }, (_, at) => send(at)));
}

/** Of a reply that must be a success. */
export function body(reply) {
  expect(reply.status, JSON.stringify(reply.body)).toBeLessThan(300);
  return reply.body;
}
