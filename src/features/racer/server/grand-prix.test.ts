import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { SECOND } from "#platform/clock.ts";
import { passTime } from "#tests/support/events.ts";
import { joinRoom } from "#tests/support/live.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, startSite } from "#tests/support/site.ts";
import { ASSIST } from "../rules/racing/tuning.ts";
import { storeRing } from "../testing/user-track.ts";

const format = "racer-grand-prix";

test("a party's Grand Prix is run to the flag on the chosen track, and a bot wins nothing for an absent player", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const [ann] = party.players;
  for (const options of [{ laps: 6 }, { track: "nowhere" }])
    expect(await party.host.post(`${party.path}/rounds`, { format, options })).toMatchObject({ status: 400 });
  const { liveRoomId } = await party.startRound({ format, options: { track: "salt-flats", laps: 1 } });
  const { reply, snapshot, send } = await joinRoom(await site.listen(), liveRoomId, { token: ann.token });
  expect(reply.room).toMatchObject({ setup: { trackId: "salt-flats", laps: 1 }, seats: { length: 6 } });

  site.clock.advance(SECOND);
  const { clock } = await snapshot((each) => each.tick > 0);
  await send([clock + 5, ...range(20).flatMap(() => [0, ASSIST])]);
  for (const _ of range(14)) await passTime(site, 5 * SECOND);

  const { outcome, seat } = body(await ann.get(`/api/live/${liveRoomId}/replay`));
  const { position, timeMs } = outcome[seat];
  expect(timeMs).toBeGreaterThan(20 * SECOND);
  const { final, standings } = await party.lastRound();
  expect(final).toBe(true);
  expect(standings[0]).toMatchObject({ place: 1, result: { position, timeMs, bestLapMs: timeMs } });
  expect(await party.table()).toEqual(["1 Ann 1000", "2 Bob 100"]);
});

test("a private site's big screen reads a member's track, and the round keeps nothing of its name once it is removed", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const track = await storeRing(site, admin, "Nettle Bend");
  const party = await openParty(site, ["Ann"], {}, admin);
  body(await admin.put("/api/admin/site", { private: true }));
  const { liveRoomId } = await party.startRound({ format, options: { track } });
  const screen = site.client({ cookie: `pitstop_screens=${party.screen}` });
  const { trackId } = body(await screen.get(`/api/live/${liveRoomId}`)).setup;
  expect(body(await screen.get(`/tracks/${trackId}`)).name).toBe("Nettle Bend");
  for (const path of [`/api/live/${liveRoomId}`, `/tracks/${track}`])
    expect((await site.get(path)).status).toBe(401);

  body(await admin.delete(`/racer/user-tracks/${track}`));
  expect(await site.dump()).not.toContain("Nettle Bend");
});
