import { describe, expect, test, vi } from "vitest";
import { Recording } from "#kernel/recording.ts";
import { DAY, MINUTE, SECOND } from "#platform/clock.ts";
import { inputsOf, simulationOf } from "#play/live/replay.ts";
import { faultsOf } from "#tests/support/books.ts";
import { asDriver, garagePath, lobby, owners, PIPIT } from "#tests/support/racer.ts";
import { atOnce, body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";
import { setupOf } from "../rules/driven.ts";
import { mostDamage } from "../rules/race.ts";
import { LIVE_RACE } from "../rules/racing/live.ts";
import { driveRace, skilled } from "../testing/pilots.ts";

/** A room is saved apart from any request, which takes a while on a busy machine. */
const SAVED_WITHIN = 30 * SECOND;

const placingOf = (race, name) => race.ranking.find(({ username }) => username === name);
const fieldOf = ({ map, users, start }) => [map.name, users.slice(0, 5), start];

describe("a Quick Race at the wheel", () => {
  test("is replayed, and pays the map's whole prize once, on the board and for the challenge too", async () => {
    const site = await startSite();
    const [ann, bob] = await owners(site, "ann", "bob");
    const race = body(await ann.post("/races/driven"));
    expect(race).toMatchObject({ status: "running", kind: "driven", live: false, ranking: [] });
    expect(race.users.map(({ house }) => house)).toEqual([true, true, true, true, true, false]);
    expect((await ann.profile()).waitingIn).toEqual({ raceId: race.id, model: PIPIT, isRunning: true });
    expect(await ann.post("/races/driven")).toMatchObject(refused(409, "racer/already-waiting"));
    expect(await ann.put(`${garagePath(PIPIT)}/sell`)).toMatchObject(refused(409, "racer/car-entered"));
    expect(await bob.join(race)).toMatchObject(refused(409, "racer/race-running"));
    // The race keeps the car that it began with.
    body(await ann.put(`${garagePath(PIPIT)}/upgrade`, { part: "engine" }));
    const { money } = await ann.profile();

    const { inputs, results } = driveRace(setupOf(race.map, race.start, race.users), skilled(1));
    const path = `${race.link}/inputs`;
    expect(await ann.put(path, { inputs })).toMatchObject(refused(409, "racer/too-early"));
    expect(await ann.put(path, { inputs: [[1, 0, 8]] })).toMatchObject(refused(400, "http/bad-input"));
    expect(await bob.put(path, { inputs })).toMatchObject(refused(403, "racer/not-your-race"));
    expect(await bob.get(path)).toMatchObject(refused(404, "racer/no-replay"));
    site.clock.advance(2 * MINUTE);
    const [first, second] = (await atOnce(2, () => ann.put(path, { inputs }))).map(body);
    expect(second).toEqual(first);
    const { place, timeMs } = results[5];
    const [prize, respect] = [race.map.prizes[place - 1], race.map.respectGiven[place - 1]];
    expect(placingOf(first, "ann")).toMatchObject({ place, time: timeMs / 1000, prize, respect });
    expect(first).toMatchObject({ status: "finished", showLeftMs: 0 });
    expect(await ann.profile()).toMatchObject({
      money: money + prize,
      respect,
      racesLeftToday: 29,
      waitingIn: null,
      onShow: [],
      rank: 1,
    });
    expect((await ann.car()).damage).toBe(placingOf(first, "ann").damage);
    const { challenges } = body(await ann.get("/api/challenges"));
    expect(challenges.find(({ game }) => game === "Racer").progress).toBe(Number(place <= 3));
    expect(await ann.put(path, { inputs: [] })).toMatchObject(refused(409, "racer/race-over"));
    expect(body(await bob.get(path))).toEqual({ inputs });
    expect(await faultsOf(site)).toEqual([]);

    body(await ann.delete("/api/user/delete", { password: PASSWORD }));
    expect(await site.dump()).not.toContain(race.id);
  });

  test("that is given up, cut short or left for a day comes last with the most damage, and the next has the same field", async () => {
    const site = await startSite();
    let [ann] = await owners(site, "ann");
    const ways = [
      (race) => ann.act(race, "leave"),
      (race) => {
        site.clock.advance(MINUTE);
        return ann.put(`${race.link}/inputs`, { inputs: [[600, 0, 4]] });
      },
      async (race) => {
        site.clock.advance(DAY);
        await site.server.sweep();
        ann = asDriver(await site.logIn("ann"));
        return ann.get(race.link);
      },
    ];
    const ended = [];
    for (const end of ways) ended.push(body(await end(body(await ann.post("/races/driven")))));
    const damage = mostDamage(ended[0].map);
    for (const race of ended) {
      expect(race.ranking.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6]);
      expect(race.ranking[5]).toMatchObject({ username: "ann", time: null, prize: 0, respect: 0, damage });
      expect(fieldOf(race)).toEqual(fieldOf(ended[0]));
    }
    expect([(await ann.profile()).money, (await ann.car()).damage]).toEqual([800, 3 * damage]);
  });
});

describe("a live race", () => {
  test("is driven by whoever is there and by bots for the rest, pays once, and replays to the same result", async () => {
    const site = await startSite();
    const [ann, bob] = await owners(site, "ann", "bob");
    const grid = await lobby([ann, bob], { map: "Orchard Lanes", live: true });
    expect(grid).toMatchObject({ live: true, kind: "live", status: "waiting", laps: 2 });
    const race = body(await ann.act(grid, "start"));
    expect(race).toMatchObject({ status: "running", ranking: [] });
    for (const action of ["start", "leave"])
      expect(await ann.act(race, action)).toMatchObject(refused(409, "racer/race-running"));
    expect(await ann.put(`${race.link}/inputs`, { inputs: [] })).toMatchObject(
      refused(409, "racer/not-driven"),
    );

    // Ann is there for the first seconds, with her foot on the brake.
    const socket = await openSocket(await site.listen(), { auth: { token: ann.token } });
    const { room } = await socket.emitWithAck("live:join", { roomId: race.id });
    expect(race.users[room.seat].username).toBe("ann");
    site.clock.advance(6 * SECOND);
    for (let tick = 1; tick < 480; tick += 30) {
      socket.emit("live:input", [tick, ...Array(30).fill([0, 2]).flat()]);
      await socket.emitWithAck("race:watch", { id: race.id });
      site.clock.advance(SECOND / 2);
    }
    site.clock.advance(2 * MINUTE);
    const ended = await vi.waitFor(async () => {
      const read = body(await bob.get(race.link));
      expect(read.status).toBe("finished");
      return read;
    }, SAVED_WITHIN);
    expect(ended.ranking).toMatchObject([
      { username: "bob", prize: 640, respect: 32 },
      { username: "ann", prize: 450, respect: 28 },
    ]);
    expect(ended.ranking[1].time - ended.ranking[0].time).toBeGreaterThan(4);
    site.clock.advance(MINUTE);
    await site.server.sweep();
    expect(await bob.profile()).toMatchObject({ money: 1440, waitingIn: null, racesLeftToday: 29 });

    const { setup, inputs } = body(await bob.get(`/api/live/${race.id}/replay`));
    const records = inputs.map((record) => Buffer.from(record, "base64"));
    const recording = new Recording(simulationOf(LIVE_RACE), {
      setup,
      seats: 2,
      inputs: inputsOf(LIVE_RACE, records),
    });
    recording.seekEnd();
    const replayed = LIVE_RACE.outcome(recording.state);
    expect(ended.ranking.map(({ seat }) => replayed[seat].timeMs / 1000)).toEqual(
      ended.ranking.map(({ time }) => time),
    );
    body(await ann.put("/api/user/edit", { username: "annie" }));
    expect(body(await bob.get(`/api/live/${race.id}`)).seats[room.seat].name).toBe("annie");
    expect(body(await bob.act(race, "rematch"))).toMatchObject({ live: true, status: "waiting" });
    expect(await faultsOf(site)).toEqual([]);
  });

  test("is void if its process goes, and costs nobody anything", async () => {
    const site = await startSite();
    const [ann, bob] = await owners(site, "ann", "bob");
    const race = body(await ann.act(await lobby([ann, bob], { live: true }), "start"));
    site.clock.advance(12 * SECOND);
    await site.restart();
    site.clock.advance(10 * SECOND);
    await site.server.sweep();
    await vi.waitFor(
      async () => expect(body(await bob.get(race.link))).toMatchObject({ status: "cancelled", void: true }),
      SAVED_WITHIN,
    );
    for (const driver of [ann, bob]) {
      expect(await driver.profile()).toMatchObject({ money: 800, waitingIn: null, racesLeftToday: 30 });
      expect((await driver.car()).damage).toBe(0);
    }
  });
});
