import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock.ts";
import { ARENA_ROUND } from "../support/live.ts";
import { AIRFIELD, asDriver, PIPIT } from "../support/racer.ts";
import { body, PASSWORD, startSite } from "../support/site.ts";
import { workplace } from "../support/workplace.ts";

test("after a kill, a live race is void and costs nothing, and a party's round starts again", async () => {
  const { start, storage } = workplace();
  const server = await start();
  const ask = async (...request) => body(await server.send(...request));
  const { token } = await ask("POST", "/auth/signup", { username: "ann", password: PASSWORD });
  const { items } = await ask("GET", "/shop/cars/all?size=100", undefined, token);
  await ask("POST", `/shop/cars/${items.find(({ model }) => model === PIPIT).id}/buy`, {}, token);
  const race = await ask("POST", "/races/add", { map: AIRFIELD, car: PIPIT, live: true }, token);
  for (const action of ["house-drivers", "start"]) await ask("POST", `${race.link}/${action}`, {}, token);
  const { id, code } = await ask("POST", "/api/parties", {}, token);
  await ask("POST", "/api/parties/join", { code });
  const { liveRoomId } = await ask("POST", `/api/parties/${id}/rounds`, ARENA_ROUND, token);
  await server.stop("SIGKILL");

  // The next server has a test's clock, so that nobody waits for the dead one's hold to run out.
  const site = await startSite(storage.env);
  site.clock.advance(Date.now() + MINUTE - site.clock.now());
  await site.server.sweep();
  const ann = asDriver(await site.logIn("ann"));
  expect(body(await ann.get(race.link))).toMatchObject({ status: "cancelled", void: true, ranking: [] });
  expect(await ann.profile()).toMatchObject({ money: 800, waitingIn: null, racesLeftToday: 30 });
  expect((await ann.car()).damage).toBe(0);
  expect(body(await ann.get(`/api/live/${liveRoomId}`))).toMatchObject({ status: "open", restarts: 1 });
});
