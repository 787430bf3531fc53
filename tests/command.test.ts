import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { DRAW } from "./support/deals.ts";
import { testOnce } from "./support/once.ts";
import { pitstop } from "./support/process.ts";
import { oneLine, workplace } from "./support/workplace.ts";

test("an acknowledged move survives SIGKILL, and SIGTERM exits 0", async () => {
  const { start } = workplace();
  const first = await start();
  const { token } = (await first.send("POST", "/auth/guest")).body;
  const url = `/v1/game/${(await first.send("POST", "/v1/game", { draw: 1 }, token)).body.id}`;
  const { state } = (await first.send("PUT", url, DRAW, token)).body;
  await first.stop("SIGKILL");

  const second = await start();
  expect((await second.send("GET", url, undefined, token)).body).toMatchObject({ version: 1, state });
  expect(await second.stop()).toBe(0);
});

test("SIGTERM finishes a request in flight, and waits for no silent or kept-alive connection", async () => {
  const server = await workplace().start();
  const [silent, busy] = [connect(server.port, "127.0.0.1"), connect(server.port, "127.0.0.1")];
  silent.on("error", () => {});
  busy.write("POST /auth/guest HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  await once(busy, "readable");
  const stopped = server.stop();
  await vi.waitUntil(() =>
    server.send("GET", "/healthz").then(
      () => false,
      () => true,
    ),
  );
  busy.write("{}");
  expect(await text(busy)).toContain("201 Created");
  expect(await stopped).toBe(0);
});

test("user add works while the server runs, and says what is wrong in one line", async () => {
  const { storage, start } = workplace();
  const server = await start();
  const add = (name, role, input) =>
    pitstop(storage, ["user", "add", name, "--role", role, "--password-stdin"], { input });
  expect(await add("boss", "Admin", "\ufeffa long password\r\n")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Added the admin boss to "),
  });
  expect(
    (await server.send("POST", "/auth/login", { username: "boss", password: "a long password" })).body.user
      .role,
  ).toBe("admin");

  expect(await add("BOSS", "user", "a long password")).toMatchObject(oneLine("taken"));
  expect(await add("ann", "king", "a long password")).toMatchObject(oneLine("user, moderator, admin"));
  expect(await add("ann", "user", "short")).toMatchObject(oneLine("8 characters"));
});

testOnce("a port in use, or a bad setting in .env, stops the start with one line", async () => {
  const { storage, start } = workplace();
  const { port } = await start();
  expect(await pitstop(storage, ["serve"], { env: { HOST: "127.0.0.1", PORT: port } })).toMatchObject(
    oneLine(`PORT ${port} is in use`),
  );
  writeFileSync(join(storage.folder, ".env"), '\ufefftime_zone = "Mars/Olympus"\r\n\r\n');
  expect(await pitstop(storage, ["serve"], { env: { TIME_ZONE: "" } })).toMatchObject(
    oneLine("TIME_ZONE must be"),
  );
});
