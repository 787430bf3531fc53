import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { expect, test } from "vitest";
import { becomeHost, gatherCrowd } from "../support/crowd.ts";
import { atOnce, body, statusCounts } from "../support/site.ts";
import { next, openSocket } from "../support/sockets.ts";
import { workplace } from "../support/workplace.ts";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 0);
const MB = 1024 * 1024;
const ENV = { NODE_OPTIONS: "--max-old-space-size=512", RATE_LIMIT_SCALE: "1000", METRICS_TOKEN: "sesame" };

test("input past each limit is refused, many at once, by a server with a heap of 512 MB", async () => {
  const server = await workplace().start(ENV);
  const token = await becomeHost(server);
  const game = `/chase/games/${body(await server.send("POST", "/chase/games", {}, token)).id}`;
  const formOf = (bytes) => {
    const form = new FormData();
    form.set("file", new Blob([bytes]), "a.png");
    return form;
  };
  const huge = await sharp({ create: { width: 9000, height: 9000, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const cases = [
    [413, "POST", "/v1/game", " ".repeat(65 * 1024)],
    [400, "POST", "/v1/game", "[".repeat(32_000) + "]".repeat(32_000)],
    [413, "PUT", game, " ".repeat(5 * MB + 1)],
    [400, "PUT", game, `{"inputs":[${"[],".repeat(1.6 * MB)}[]]}`],
    [400, "PUT", game, `{"inputs":${"[".repeat(2 * MB)}${"]".repeat(2 * MB)}}`],
    [413, "POST", "/api/images", formOf(Buffer.alloc(15 * MB + 1))],
    [400, "POST", "/api/images", formOf(huge)],
    [431, "GET", `/api/cars?q=${"a".repeat(17_000)}`],
    [400, "GET", "/races/all?size=101"],
    [400, "GET", "/races/all?page=100001"],
  ];
  for (const [status, method, path, body] of cases) {
    const replies = await atOnce(6, () =>
      fetch(server.url + path, { method, body, headers: { authorization: `Bearer ${token}` } }),
    );
    expect.soft(statusCounts(replies), `${method} ${path.slice(0, 30)}`).toEqual({ [status]: 6 });
    for (const reply of replies) expect((await reply.json()).error).toMatch(/\w/);
  }

  const socket = await openSocket(`${server.url}/socket-says`);
  expect(await socket.emitWithAck("login", { username: "a".repeat(17_000) })).toMatchObject({
    code: "http/too-large",
  });
  socket.emit("login", { username: "a".repeat(MB) });
  await next(socket, "disconnect");
  expect((await server.send("GET", "/healthz")).status).toBe(200);
});

test.runIf(MINUTES > 0)(
  "a long mixed load leaves the memory where it was",
  { timeout: (MINUTES + 3) * 60_000 },
  async () => {
    const server = await workplace().start(ENV);
    const crowd = await gatherCrowd(() => server, await becomeHost(server), 16);

    /** The least of a minute, which is what the garbage collector could not free. */
    async function watchMinute() {
      const least = { heap: Number.POSITIVE_INFINITY, resident: Number.POSITIVE_INFINITY };
      for (const end = Date.now() + 60_000; Date.now() < end; await sleep(250)) {
        const text = await (
          await fetch(`${server.url}/metrics`, { headers: { authorization: "Bearer sesame" } })
        ).text();
        const read = (name) => Math.round(text.match(new RegExp(`^${name} (\\d+)`, "m"))[1] / MB);
        least.heap = Math.min(least.heap, read("nodejs_heap_size_used_bytes"));
        least.resident = Math.min(least.resident, read("process_resident_memory_bytes"));
      }
      return least;
    }
    const minutes = [];
    await crowd.playDuring(async () => {
      while (minutes.length < MINUTES) minutes.push(await watchMinute());
    });
    console.log(
      `${crowd.count("move")} moves; MB of heap/resident: ${minutes.map(({ heap, resident }) => `${heap}/${resident}`).join(" ")}`,
    );
    expect(crowd.faults).toEqual([]);
    // By the third minute the caches are full.
    for (const kind of ["heap", "resident"])
      expect(minutes.at(-1)[kind]).toBeLessThan(minutes[2][kind] * 1.2);
  },
);
