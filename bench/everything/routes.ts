// Routes and socket requests. The kits need the server's clock and store, so it runs in this process.
import { setImmediate } from "node:timers/promises";
import type { InjectOptions } from "fastify";
import { io, type Socket } from "socket.io-client";
import { createServer, type Server } from "#app/server.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { parseSettings } from "#platform/settings.ts";
import type { Reader, Store } from "#platform/store/store.ts";
import { MOVE_HEADERS, pageHeaders } from "../page-headers.ts";
import type { Bench } from "../processes.ts";
import { addHistory } from "../scale/fill.ts";
import type { Stores } from "./stores.ts";
import { type BusyMember, loadKits, loadSite, type Route, type Site } from "./support.ts";
import { expecting, record, stopwatch, type Timings, typical } from "./timings.ts";

const READS = 9;
/** A slow read is repeated only until it has used this much. */
const ENOUGH_MS = 200;
const ROUNDS = 2;
/** One that matches a little, one that matches nothing, and one that matches much. */
const SEARCHES = ["ab1", "nothing like it", "e"];
const ORIGIN = "http://localhost";
const MOVE = "PUT /v1/game/{gameID}";

/** Gives a function that tells how much has been read since its last call, which shows a scan, or a read for each item. */
function watchReads(store: Store): () => string {
  let [reads, documents] = [0, 0];
  function noted<Result>(result: Result, found: (result: Result) => number): Result {
    reads++;
    documents += found(result);
    return result;
  }
  const watched = ({ get, getMany, find, count }: Reader): Omit<Reader, "getBlob"> => ({
    get: async (from, id) => noted(await get(from, id), (doc) => (doc ? 1 : 0)),
    getMany: async (from, ids) => noted(await getMany(from, ids), ({ size }) => size),
    find: async (from, query) => noted(await find(from, query), ({ length }) => length),
    count: async (from, where, cap) => noted(await count(from, where, cap), () => 0),
  });
  const { transaction, atOneMoment } = store;
  Object.assign(store, watched(store));
  store.transaction = (key, work) => transaction(key, (tx) => work({ ...tx, ...watched(tx) }));
  store.atOneMoment = (work) => atOneMoment((reader) => work({ ...reader, ...watched(reader) }));
  return () => {
    const note = `${reads} reads of ${documents} documents`;
    [reads, documents] = [0, 0];
    return note;
  };
}

/** The tests' clients send a bearer token, where a page sends its cookies and a key. */
function asPage(
  { headers = {}, ...request }: InjectOptions,
  name: string,
  ids: Map<string, string>,
): InjectOptions {
  const { authorization, ...others } = headers;
  const token = authorization?.replace("Bearer ", "");
  if (!token) return { ...request, headers };
  const { "content-type": _, ...own } = pageHeaders(
    ORIGIN,
    { token, userId: ids.get(token) },
    request.method?.toUpperCase(),
  );
  return {
    ...request,
    headers: { host: "localhost", ...own, ...(name === MOVE && MOVE_HEADERS), ...others },
  };
}

/** From now on, each request that succeeds is a sample of its route. A search or an order counts as a route of its own. */
function timeRequests(
  { api, services }: Server,
  routes: Route[],
  timings: Timings,
  ids: Map<string, string>,
): void {
  const literalFirst = routes
    .toSorted((a, b) => b.path.replace(/\{\w+\}/g, "").length - a.path.replace(/\{\w+\}/g, "").length)
    .map(({ name }) => ({ name, pattern: new RegExp(`^${name.replace(/\{\w+\}/g, "[^/]+")}$`) }));
  const [inject, readsSince] = [api.inject.bind(api), watchReads(services.store)];
  async function timed(options: InjectOptions) {
    const { pathname, search } = new URL(String(options.url), ORIGIN);
    const line = `${options.method?.toUpperCase()} ${pathname}`;
    const name = literalFirst.find(({ pattern }) => pattern.test(line))?.name ?? line;
    const request = asPage(options, name, ids);
    // What the last request left to do is not this one's.
    await setImmediate();
    readsSince();
    const used = stopwatch();
    const reply = await inject(request).catch((error) => {
      timings.expected.set(name, String(error));
      throw error;
    });
    const timing = { ...used(), note: readsSince() };
    if (!timings.expected.has(name)) return reply;
    if (reply.statusCode >= 400) timings.expected.set(name, `${reply.statusCode} ${reply.body.slice(0, 90)}`);
    else record(timings, /^\?(q|by)=[^&]*$/.test(search) ? name + search : name, timing);
    return reply;
  }
  Object.assign(api, { inject: timed });
}

function queriesOf({ operation: { parameters = [] } }: Route): string[] {
  return [
    "",
    ...parameters.flatMap(({ name, schema }) => {
      const values = name === "q" ? SEARCHES : name === "by" ? (schema?.enum ?? []) : [];
      return values.map((value) => `?${new URLSearchParams({ [name]: value })}`);
    }),
  ];
}

/** Gives a function that sends a request as that member, on the namespace that answers it. */
function asker({ parts }: Server, url: string, token: string, timings: Timings, sockets: Socket[]) {
  const opened = new Map<string, Socket>();
  return async (event: string, input: object = {}): Promise<unknown> => {
    const { namespace } = must(parts.find((part) => part.sockets?.requests[event])?.sockets);
    const socket =
      opened.get(namespace) ??
      io(url + namespace, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
        auth: { token },
      });
    if (!opened.has(namespace)) {
      opened.set(namespace, socket);
      sockets.push(socket);
      await new Promise<void>((resolve, reject) =>
        socket.once("connect", resolve).once("connect_error", reject),
      );
    }
    const used = stopwatch();
    const answer = await socket.timeout(60_000).emitWithAck(event, input);
    if (answer.ok) record(timings, `socket ${event}`, used());
    else {
      timings.expected.set(`socket ${event}`, answer.code);
      throw new Error(`${event} got ${answer.code}`);
    }
    return answer;
  };
}

/** With no `rounds` of changes, it only reads. */
export async function timeRoutes(
  { own }: Bench,
  newStore: Stores,
  players: number,
  rounds = ROUNDS,
): Promise<Timings> {
  const [{ kits, busyMember, gather, pathWith, listRoutes }, { driveSite, stoppedClock, PASSWORD }] = [
    await loadKits(),
    await loadSite(),
  ];
  const clock = stoppedClock(Date.now());
  const env = {
    ...newStore(),
    BACKUP_DIR: "off",
    TIME_ZONE: "UTC",
    VPIC_URL: "off",
    LOG_LEVEL: "error",
    RATE_LIMIT_SCALE: "100",
  };
  const server = await createServer(parseSettings(env), { clock });
  const sockets: Socket[] = [];
  async function stop(): Promise<void> {
    for (const socket of sockets) socket.close();
    await server.close();
  }
  await own(Promise.resolve({ stop }));

  const ids = new Map<string, string>();
  const plain = driveSite(() => server, clock);
  const site: Site = Object.create(plain);
  // The kits reuse their names, since each test has a new site.
  site.signUp = async (name, more) => {
    const member = await plain.signUp(`${name}${ids.size}`, more);
    ids.set(member.token, member.user.id);
    return member;
  };
  const [routes, url] = [await listRoutes(site), await site.listen()];
  const events = server.parts.flatMap((part) => Object.keys(part.sockets?.requests ?? {}));
  const timings = expecting([...routes.map(({ name }) => name), ...events.map((event) => `socket ${event}`)]);
  timeRequests(server, routes, timings, ids);

  async function newAdmin(): Promise<BusyMember> {
    const member = await busyMember(site, "member");
    await site.promote(member, "admin");
    return member;
  }
  const attempt = (what: string, work: Promise<unknown> | undefined): Promise<unknown> | undefined =>
    work?.catch((error) => timings.expected.set(`the rest of ${what}`, String(error).slice(0, 150)));

  const reader = await newAdmin();
  async function readOften(path: string): Promise<void> {
    const used = stopwatch();
    for (let reads = 0; reads < READS && (reads < 2 || used().cpu < ENOUGH_MS); reads++)
      await reader.get(path);
  }
  await addHistory(server.services, reader.user.id, players / 10);
  /** Where no kit has such a thing, the first of its list stands in. */
  async function addressOf({ path }: Route): Promise<string> {
    const address = pathWith(path, reader);
    const [list, rest] = address.split("/none");
    for (const each of rest === undefined ? [] : [`${list}/all`, `${list}`]) {
      const id = (await reader.get(each)).body?.items?.[0]?.id;
      if (id) return `${list}/${encodeURIComponent(id)}${rest}`;
    }
    return address;
  }
  for (const route of routes.filter(({ method }) => method === "get")) {
    const address = await addressOf(route);
    for (const query of queriesOf(route)) await attempt(route.name, readOften(address + query));
  }

  for (const _round of range(rounds)) {
    const member = await newAdmin();
    const ask = asker(server, url, member.token, timings, sockets);
    for (const [name, kit] of Object.entries(kits))
      await attempt(`${name}'s socket requests`, kit.askEverything?.(ask, member.things[name]));
    const newcomer = { username: `newcomer${ids.size}`, password: PASSWORD };
    for (const event of ["signup", "login", "admin:delete-player", "logout"].filter((name) =>
      events.includes(name),
    )) {
      const { token } = event.startsWith("admin") ? member : await site.logIn(member.user.username);
      await attempt("the socket's sign-in", asker(server, url, token, timings, sockets)(event, newcomer));
    }
    for (const socket of sockets.splice(0)) socket.close();
    // Backwards, since the platform's kit comes first and empties a board.
    for (const [name, kit] of Object.entries(kits).reverse())
      await attempt(`${name}'s changes`, kit.changeEverything?.(site, member, member.things[name]));
  }

  // What no kit sends gets the values that the kits know, by the names of its fields. Those that delete go last.
  const lateness = ({ method, path }: Route): number =>
    method !== "delete" ? 0 : path.includes("{") ? 1 : 2;
  const rest = routes
    .filter(({ name, method }) => method !== "get" && !timings.samples.has(name))
    .sort((a, b) => lateness(a) - lateness(b));
  for (const _round of range(rounds)) {
    const member = await newAdmin();
    await site.promote(await site.signUp("deputy"), "admin");
    let caller = await site.logIn(member.user.username);
    for (const [at, { name, method, path, operation }] of rest.entries()) {
      if ((typical(timings, name)?.cpu ?? 0) > 5 * ENOUGH_MS) continue;
      const username = /sign|register|POST \/v1\/user/.test(name)
        ? `new${ids.size}x${at}`
        : member.user.username;
      const known: Record<string, string[]> = {
        ...gather("fields", member),
        username: [username],
        token: [caller.token],
      };
      const required = operation.requestBody?.content["application/json"]?.schema?.required ?? [];
      const [part, kit] =
        Object.entries(kits).find(([, { access }]) =>
          Object.values(access)
            .join()
            .split(/\s*[,\n]\s*/)
            .includes(name),
        ) ?? [];
      const body = {
        ...(part && kit?.validBody?.(member.things[part])),
        ...Object.fromEntries(
          ["username", "password", ...required].flatMap((field) =>
            known[field] ? [[field, known[field][0]]] : [],
          ),
        ),
      };
      const send = () => caller[method](pathWith(path, member), body);
      if ((await send().catch(() => undefined))?.status !== 401) continue;
      // An earlier one may have ended the session, or the account.
      caller = await site.logIn(member.user.username).catch(() => caller);
      await send();
    }
  }
  return timings;
}
