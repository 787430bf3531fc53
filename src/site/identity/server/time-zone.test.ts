import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR } from "#platform/clock.ts";
import { begin } from "#tests/support/chase.ts";
import { oldStore, restoredBackup } from "#tests/support/releases.ts";
import { body, refused, startSite } from "#tests/support/site.ts";

const PATH = "/api/admin/site";
const LOS_ANGELES = "America/Los_Angeles";

/** Its clock stands at noon UTC on 11 March. */
function siteOnHostIn(zone, env = {}) {
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  return startSite({ TIME_ZONE: "", ...env });
}

const zoneOf = async (site) => body(await site.get("/api/site")).timeZone;
const notices = async (admin) =>
  body(await admin.get("/api/admin/overview")).attention.map(({ code }) => code);

async function today(site) {
  const { day, endsAt } = body(await site.get("/api/challenges"));
  return `${day} until ${endsAt.slice(5, 16)}`;
}

test("a new site takes the host's zone and keeps it on another host, unless TIME_ZONE overrules it", async () => {
  const site = await siteOnHostIn(LOS_ANGELES);
  expect(await today(site)).toBe("2026-03-11 until 03-12T07:00");
  vi.stubEnv("TZ", "Asia/Tokyo");
  await site.restart();
  expect(await zoneOf(site)).toBe(LOS_ANGELES);

  const fixed = await startSite({ ...site.storage.env, TIME_ZONE: "Europe/Berlin" });
  const admin = await fixed.staff("admin");
  expect(await admin.put(PATH, { timeZone: "UTC" })).toMatchObject(refused(409, "site/time-zone-fixed"));
  expect(body(await admin.put(PATH, { timeZone: "Europe/Berlin" })).timeZone).toBe("Europe/Berlin");
  expect(await today(fixed)).toBe("2026-03-11 until 03-11T23:00");
});

test("a container waits for an admin's zone, which the days, the backups and a twin process follow at once", async () => {
  const site = await siteOnHostIn("Asia/Tokyo", { IN_CONTAINER: "true", BACKUP_DIR: "" });
  const twin = await startSite({ ...site.storage.env, TIME_ZONE: "", IN_CONTAINER: "true" });
  const admin = await site.staff("admin");
  expect(body(await site.get("/api/site"))).toMatchObject({ timeZone: "UTC", timeZoneSource: "none" });
  expect(await notices(admin)).toContain("site/time-zone");

  body(await admin.put(PATH, { timeZone: LOS_ANGELES }));
  await twin.server.sweep();
  for (const each of [site, twin]) expect(await today(each)).toBe("2026-03-11 until 03-12T07:00");
  expect(body(await admin.get("/api/admin/overview")).backups.schedule.next).toBe("2026-03-12T10:00:00.000Z");
  expect(await notices(admin)).not.toContain("site/time-zone");
  expect(body(await admin.get("/api/admin/audit")).items).toMatchObject([
    { summary: `Set the time zone to ${LOS_ANGELES}` },
  ]);
});

test.for([
  ["a game has ended", async (ann) => ann.put((await begin(ann)).path, { inputs: [[1, 0, 0, 0]] })],
  ["a daily is dealt", (ann) => ann.post("/v1/game", { draw: 3, deal: "daily" })],
  ["a daily run has begun", (ann) => ann.post("/chase/games", { mode: "survival", daily: true })],
])("once %s, no change of zone cuts the day short or brings it back", async ([, play]) => {
  const site = await siteOnHostIn("UTC");
  const admin = await site.staff("admin");
  body(await play(await site.signUp("ann")));
  // It is the 12th in the first of these.
  for (const timeZone of ["Pacific/Auckland", LOS_ANGELES]) {
    body(await admin.put(PATH, { timeZone }));
    expect([await zoneOf(site), await today(site)]).toEqual([timeZone, "2026-03-11 until 03-12T00:00"]);
  }
  await site.restart();
  site.clock.advance(12 * HOUR);
  expect(await today(site)).toBe("2026-03-12 until 03-13T07:00");
  site.clock.advance(31 * HOUR);
  expect(await today(site)).toBe("2026-03-13 until 03-14T07:00");
});

test.for(
  ["format-1", "format-30"].flatMap((release) =>
    [oldStore, restoredBackup].map((layDown) => [release, layDown.name, layDown]),
  ),
)(
  "a site of %s (%s) stays on UTC or on its TIME_ZONE, and is offered the change",
  async ([release, , layDown]) => {
    for (const TIME_ZONE of ["", "Europe/Berlin"]) {
      const { storage } = await layDown(release);
      onTestFinished(storage.remove);
      const site = await siteOnHostIn(LOS_ANGELES, { ...storage.env, TIME_ZONE });
      const admin = await site.staff("admin", "zone-keeper");
      expect(body(await site.get("/api/site"))).toMatchObject({
        timeZone: TIME_ZONE || "UTC",
        listed: false,
      });
      expect((await notices(admin)).includes("site/time-zone")).toBe(!TIME_ZONE);
      if (!TIME_ZONE) body(await admin.put(PATH, { timeZone: "UTC" }));

      const later = await startSite({ ...storage.env, TIME_ZONE: "" });
      expect(await zoneOf(later)).toBe(TIME_ZONE || "UTC");
      expect(await notices(await later.logIn("zone-keeper"))).not.toContain("site/time-zone");
    }
  },
);
