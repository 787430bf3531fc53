import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { DAY, SECOND } from "#platform/clock.ts";
import { botLap, driveLap } from "#tests/support/drives.ts";
import { holdEvent, members, order, passTime } from "#tests/support/events.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { movePoint } from "../../rules/editor/edits.ts";
import { roadOf } from "../../rules/editor/layout.ts";
import { RING, ringNamed, ringOf, storeRing } from "../../testing/user-track.ts";

const TRACKS = "/racer/user-tracks";
const format = "racer-time-trial";
const ringLap = (seed: number, skill: string) => botLap(seed, skill, roadOf(RING));
const noticesOf = async (player) =>
  body(await player.get("/api/notices")).items.filter(({ code }) => code.startsWith("racer/"));

test("a track is published with its maker's lap, gets medals and a board, and pays nothing", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const form = ringNamed("Ring Road");
  const publish = (change) => ann.post(TRACKS, { ...form, ...change });
  expect(await publish({ inputs: form.inputs.slice(0, 5) })).toMatchObject(
    refused(400, "racer/track-unfinished"),
  );
  expect(await publish({ layout: ringOf(120) })).toMatchObject(refused(400, "racer/track-unfinished"));
  expect(await publish({ layout: movePoint(RING, 0, [40, 200]) })).toMatchObject(
    refused(400, "racer/track-crosses"),
  );
  for (const layout of [ringOf(90, 7), ringOf(90, 25), ringOf(190)])
    expect(await publish({ layout })).toMatchObject(refused(400, "http/bad-input"));
  expect((await publish({ name: "Sh1t Creek" })).body.fields).toHaveProperty("name");

  const track = body(await publish({}));
  expect(track).toMatchObject({
    name: "Ring Road",
    kind: "user",
    maker: { username: "ann" },
    rewards: { author: 0 },
  });
  expect(body(await site.get(`/tracks/${track.id}/ghosts/gold`)).timeMs).toBeLessThanOrEqual(
    track.medals.gold,
  );
  const lap = await driveLap(site, bob, ringLap(77, "practised"), { track: track.id });
  expect(lap).toMatchObject({ ranked: true, place: 1, medal: expect.any(String), reward: 0, newMedals: [] });
  expect(body(await bob.get(`${TRACKS}?q=ROAD`)).items).toMatchObject([{ id: track.id, medal: lap.medal }]);
  expect(body(await bob.get(`${TRACKS}?maker=${bob.user.id}`)).total).toBe(0);

  const { challenges } = body(await bob.get("/api/challenges"));
  expect(challenges.filter(({ progress }) => progress > 0)).toEqual([]);
  expect(body(await bob.get("/tracks")).medalsWon).toBe(0);
  expect(body(await bob.get("/api/racer/driver"))).toMatchObject({ money: 2000, respect: 0 });

  for (const _ of range(19)) await storeRing(site, ann);
  expect(await publish({})).toMatchObject(refused(409, "quota/full"));
});

test("a removed track loses its name and takes nothing new, while its contest and replays go on", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const moderator = await site.promote(await site.signUp("mod"), "moderator");
  const track = await storeRing(site, ann);
  const event = await holdEvent(site, bob, { format, options: { track } });
  const lap = await driveLap(site, bob, ringLap(2, "regular"), { track });
  const attempt = body(await bob.post(`${event.path}/attempts`)).gameId;

  expect(await bob.delete(`${TRACKS}/${track}`)).toMatchObject(refused(403, "racer/not-your-track"));
  body(await moderator.delete(`${TRACKS}/${track}`));
  expect(body(await site.get(`/tracks/${track}`))).toMatchObject({
    name: "Removed track",
    removed: true,
    maker: null,
  });
  expect(body(await site.get(TRACKS)).total).toBe(0);
  expect(await noticesOf(ann)).toMatchObject([{ code: "racer/track-removed", values: { name: "The Ring" } }]);
  expect(await bob.post("/racer/drives", { track })).toMatchObject(refused(409, "racer/track-removed"));
  const another = { title: "Again", format, options: { track }, closesAt: new Date(site.clock.now() + DAY) };
  expect(await bob.post("/api/events", another)).toMatchObject(refused(409, "racer/track-removed"));

  expect(body(await site.get(`${lap.path}/ghost`)).timeMs).toBe(lap.timeMs);
  expect(await driveLap(site, bob, ringLap(3, "regular"), { attempt })).toMatchObject({
    track,
    ranked: true,
    reward: 0,
  });
  body(await bob.post(`${event.path}/close`));
  await passTime(site, 5 * SECOND);
  expect(await order(site, event.path)).toEqual(["1 bob"]);
});

test("a beaten member is told once by each rival, with a link that races the ghost", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const [first, second] = [
    { track: await storeRing(site, ann) },
    { track: await storeRing(site, ann, "Other") },
  ];
  const [slow, middling, quick, quickest] = ["beginner", "regular", "practised", "perfect"].map((skill) =>
    ringLap(4, skill),
  );
  for (const track of [first, second]) await driveLap(site, ann, slow, track);

  const beat = await driveLap(site, bob, middling, first);
  const told = {
    link: `/tracks/${first.track}/drive?ghost=${beat.id}`,
    values: { name: "bob", track: "The Ring", timeMs: middling.timeMs, ownMs: slow.timeMs },
  };
  const [notice] = await noticesOf(ann);
  expect(notice).toMatchObject({ ...told, code: "racer/lap-beaten", read: false });
  body(await ann.post("/api/notices/read", { ids: [notice.id] }));
  await driveLap(site, bob, middling, second);
  expect(await noticesOf(ann)).toMatchObject([{ ...told, read: true }]);

  // She strikes back, so his answer is news again.
  await driveLap(site, ann, quick, first);
  expect(await noticesOf(bob)).toMatchObject([{ values: { name: "ann" } }]);
  await driveLap(site, bob, quickest, first);
  expect(await noticesOf(ann)).toMatchObject([{ read: false, values: { timeMs: quickest.timeMs } }]);

  // Unless she has blocked him.
  body(await ann.post("/api/notices/read", { ids: [notice.id] }));
  await driveLap(site, ann, quick, second);
  body(await ann.put(`/api/blocks/${bob.user.id}`));
  await driveLap(site, bob, quickest, second);
  expect(await noticesOf(ann)).toMatchObject([{ read: true }]);
});
