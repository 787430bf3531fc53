import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { playThrough } from "#features/chase/rules/classic/replay.ts";
import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { survive } from "#features/chase/rules/survival/bot.ts";
import { surviveThrough } from "#features/chase/rules/survival/replay.ts";
import { SECOND } from "#features/chase/rules/survival/tuning.ts";
import { scoreOf } from "#features/solitaire/rules/state.ts";
import { VARIANTS } from "#features/solitaire/rules/variants.ts";
import { createClient } from "../scripts/release-fixture/client.ts";
import type { Recording } from "../scripts/release-fixture/format.ts";
import { connectSays } from "../scripts/release-fixture/says-client.ts";
import { oldStore, RELEASES, restoredBackup, serveRelease } from "./support/releases.ts";
import { mismatchesIn } from "./support/storage.ts";

const HOUR = 3_600_000;

function repliesAt({ replies }, pattern) {
  const found = replies.filter(({ path }) => pattern.test(path));
  expect(found.length, `replies at ${pattern}`).toBeGreaterThan(0);
  return found;
}

/** A copy of a body, with `change` applied to every object in it. A list drops an item that becomes `undefined`. */
function rewrite(value, change) {
  if (Array.isArray(value))
    return value.map((item) => rewrite(item, change)).filter((item) => item !== undefined);
  if (typeof value !== "object" || value === null) return value;
  const changed = change(value);
  return (
    changed &&
    Object.fromEntries(Object.entries(changed).map(([key, field]) => [key, rewrite(field, change)]))
  );
}

const without = (object, ...keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

const formatOf = (release) => Number(release.replace("format-", ""));

const STAFF = ["admin", "moderator"];
const isProfileOfAnother = (object, askerId) => "lastLoginDate" in object && object.id !== askerId;

/**
 * Every intended difference from a recorded reply. `release`, `upTo` (the last format that was recorded without it)
 * and `path` narrow a row down. `change` gives what each object in the body becomes, and `replace` what the whole reply
 * does.
 */
const CHANGES = [
  {
    why: "Socket Says games of no rounds are off the boards",
    release: "format-1",
    change(object) {
      const { score, link } = object.entry ?? object;
      return score === 0 && link?.startsWith("/socket-says/") ? undefined : object;
    },
  },
  {
    why: "The audit log does not name a deleted member. `audit-migration.test.ts` has its new words",
    release: "format-1",
    path: /^\/api\/admin\/audit/,
    change: (entry) => (entry.summary?.includes("leaver") ? without(entry, "summary") : entry),
  },
  {
    why: "Visitors and guests get no real name but their own",
    upTo: 30,
    change: (user, { as, askerId }) =>
      (!as || as === "guest") && isProfileOfAnother(user, askerId) ? { ...user, name: "" } : user,
  },
  {
    why: "Only staff and the person get the last login",
    upTo: 30,
    change: (user, { as, askerId }) =>
      !STAFF.includes(as) && isProfileOfAnother(user, askerId) ? without(user, "lastLoginDate") : user,
  },
  {
    why: "An account whose slip is unused exists for admins alone",
    upTo: 30,
    path: /^\/v1\/user\/Ann-Lee$/,
    replace: (reply) =>
      reply.as === "admin" ? reply : { status: 404, body: { code: "accounts/not-found" } },
  },
  {
    why: "A suspended admin's invitation has ended",
    upTo: 30,
    path: /^\/api\/admin\/invites$/,
    replace: ({ status, body }) => ({
      status,
      body: {
        ...body,
        items: body.items.filter(({ label }) => label !== "The deputy's"),
        total: body.total - 1,
      },
    }),
  },
  {
    why: "Equal results share a rank, and their lines in the table are their positions. These two boards have a tie",
    upTo: 30,
    path: /^\/api\/leaderboards\/(championship|chase-survival-daily)/,
    change: (entry) => ("rank" in entry ? { ...without(entry, "rank"), position: entry.rank } : entry),
  },
  {
    why: "Some of survival's feats now take several runs. What is open is still compared",
    upTo: 30,
    path: /^\/chase\/survival/,
    change: (lock) => (["bruno", "wisp", "glacier"].includes(lock.id) ? without(lock, "feat") : lock),
  },
  {
    why: "Nobody is first before anybody has scored",
    upTo: 30,
    path: /^\/api\/events/,
    change: (event) =>
      event.me?.place === 1 && event.me.result.cards === 0
        ? { ...event, me: { ...event.me, place: null } }
        : event,
  },
  {
    why: "Nor in the strip above that game, the one attempt of an open contest",
    upTo: 30,
    path: /^\/api\/contests/,
    change: (contest) => (contest.players === 1 && !contest.settled ? { ...contest, place: null } : contest),
  },
  {
    why: "A Solitaire board's link names its variant",
    upTo: 30,
    change: (board) =>
      board.play === "/solitaire"
        ? { ...board, play: `/solitaire?variant=${/freecell|spider/.exec(board.id)?.[0] ?? "klondike"}` }
        : board,
  },
  {
    why: "An export's `solitaireStats` covers all variants. Klondike's are still compared, in `solitaireStatsByVariant`",
    release: "format-30",
    path: /^\/api\/user\/export$/,
    change: (object) => without(object, "solitaireStats"),
  },
  {
    why: "Guess the score is a match. A test below opens its old rounds",
    upTo: 30,
    path: /^\/api\/guess/,
    replace: () => ({ status: 404, body: {} }),
  },
  {
    why: "A time trial's rules name duels too",
    upTo: 30,
    path: /^\/api\/events/,
    change: (event) =>
      event.rules
        ? { ...event, rules: event.rules.replace("minutes in an event)", "minutes in an event or a duel)") }
        : event,
  },
  {
    why: "It takes longer, with its reveals",
    upTo: 30,
    path: /^\/api\/formats/,
    change: (format) => (format.id === "carcool-guess" ? { ...format, partySeconds: 120 } : format),
  },
  {
    why: "An export has no games of it, and an attempt at it names the match",
    upTo: 30,
    path: /^\/api\/user\/export$/,
    change: (object) => without(object, object.result?.guessed === undefined ? "guessGames" : "gameId"),
  },
  {
    why: "Rating a car is no challenge, except for those who had done it",
    upTo: 30,
    path: /^\/api\/challenges$/,
    change: (challenge) => (challenge.key === "carcool" && !challenge.done ? undefined : challenge),
  },
  {
    why: "These describe the machine and its settings, not what is stored",
    path: /^\/api\/(admin\/overview|site\/icons)/,
    change: (object) => without(object, "storage", "backups", "attention", "sha256"),
  },
];

/** Up to format 30, lists of games defaulted to one kind. */
const movedPath = (path) =>
  path
    .replace(/^\/chase\/games(?:\?(by=\w+))?$/, "/chase/games?mode=classic&$1")
    .replace(/^(\/v1\/(?:games|stats))(?!.*variant=)\??/, "$1?variant=klondike&");

function expectedOf(release, { accounts }, recorded) {
  const asker = { as: recorded.as, askerId: accounts[recorded.as]?.id };
  let reply = recorded;
  for (const { release: only = release, upTo = Infinity, path, change, replace } of CHANGES) {
    if (only !== release || formatOf(release) > upTo || path?.test(recorded.path) === false) continue;
    reply = replace?.(reply) ?? { ...reply, body: rewrite(reply.body, (object) => change(object, asker)) };
  }
  return { status: reply.status, body: reply.body };
}

/** Plays a revealed history from its deal, and expects each step's cards and score. */
function expectHistoryToReplay(steps, { variant = "klondike", drawCount, suits }) {
  const rules = VARIANTS[variant];
  const line = [rules.stateOf(steps[0].state, { drawCount, suits })];
  for (const { action, move, version, state, score } of steps.slice(1)) {
    if (action === "undo") line.pop();
    else {
      const result = rules.validateMove(line.at(-1), move);
      expect(result, `step ${version}`).toMatchObject({ ok: true });
      line.push(result.value);
    }
    expect({ state: line.at(-1), score: scoreOf(line.at(-1)) }, `step ${version}`).toMatchObject({
      state,
      score,
    });
  }
}

describe.each(RELEASES)("%s", (release) => {
  // The tests share one site, and those that change it come last.
  describe.each([
    ["its store", oldStore],
    // A backup is the same file for both databases, so MongoDB gets it before a release.
    ...(process.env.TEST_STORE && !process.env.ALL_TESTS ? [] : [["its backup, restored", restoredBackup]]),
  ])("%s", (_, layDown) => {
    let site: Awaited<ReturnType<typeof serveRelease>>;
    let recording: Recording;
    beforeAll(async () => {
      site = await serveRelease(await layDown(release));
      recording = site.recording;
    });
    afterAll(() => site?.close());

    async function expectUnchanged(replies) {
      expect(replies.length).toBeGreaterThan(0);
      for (const old of replies) {
        const reply = await site.askAgain(
          formatOf(release) > 30 ? old : { ...old, path: movedPath(old.path) },
        );
        // A later release may list more boards and formats, and in another order.
        if (old.path === "/api/leaderboards")
          reply.body.boards = old.body.boards.map(({ id }) =>
            reply.body.boards.find((each) => each.id === id),
          );
        if (old.path.startsWith("/api/formats") && old.body.items) {
          const items = old.body.items.map(({ id }) => reply.body.items.find((each) => each.id === id));
          Object.assign(reply.body, { items, total: old.body.total });
        }
        if (old.path === "/api/challenges")
          reply.body.challenges = reply.body.challenges?.filter(({ key }) =>
            old.body.challenges.some((each) => each.key === key),
          );
        expect.soft(reply, `${old.path} as ${old.as}`).toMatchObject(expectedOf(release, recording, old));
      }
    }

    test("pitstop check finds no mismatch", async () => {
      expect(await mismatchesIn(site.storage)).toEqual([]);
    });

    test("old session tokens get every reply with its fields unchanged, and every picture with its bytes", () =>
      expectUnchanged(
        release === "format-1" ? recording.replies : [...recording.replies, ...recording.twins.replies],
      ));

    test("the dailies that were played count for the streak", async () => {
      const { days, streak } = await site.as("ada").get("/api/daily");
      expect({ days, streak }).toEqual({
        days: [
          { date: "2026-03-10", games: ["deal"] },
          { date: "2026-03-11", games: release === "format-1" ? ["deal"] : ["deal", "lap"] },
        ],
        streak: 2,
      });
    });

    test("old scores are on their month's boards", async () => {
      const ada = site.as("ada");
      const lengths = [];
      for (const { id } of (await ada.get("/api/leaderboards")).boards) {
        const read = async (period) =>
          (await ada.get(`/api/leaderboards/${id}/entries?period=${period}`)).items.map(
            ({ place, user, score }) => [place, user.id, score],
          );
        // All play was within one week of one month.
        const month = await read("month");
        expect(month, id).toEqual(await read("week"));
        lengths.push(month.length);
      }
      expect(Math.max(...lengths)).toBeGreaterThan(1);
    });

    const testTwins = test.runIf(release === "format-1");
    const testSince30 = test.skipIf(release === "format-1");
    const testAfter30 = test.runIf(formatOf(release) > 30);

    testTwins("the overview's charts count the games from before there was an overview", async () => {
      const { days } = await site.as("admin").get("/api/admin/overview");
      // The second day has 3 games of Solitaire, 5 of Chase, 5 seats of Socket Says, 3 in races and 14 ratings.
      expect(days.filter(({ games }) => games > 0)).toEqual([
        { day: "2026-03-10", players: 2, games: 2 },
        { day: "2026-03-11", players: 6, games: 30 },
      ]);
    });

    testTwins("twin cars are one, which opens by each old id and has every rating", async () => {
      const tess = site.as("tess");
      const joined = {
        ceed: { brand: "Kia", model: "Cee'd", ratingCount: 2, average: { totalScore: 30 } },
        id4: { brand: "Volkswagen", model: "ID.4", ratingCount: 2, average: { totalScore: 35 } },
        camaro: { brand: "Chevrolet", model: "Camaro", ratingCount: 2, average: { totalScore: 35 } },
        sl: { brand: "Mercedes-Benz", model: "SL", ratingCount: 2, average: { totalScore: 25 } },
        saab: { brand: "Saab", model: "9-3", ratingCount: 1, average: { totalScore: 40 } },
      };
      for (const [name, twins] of Object.entries(recording.twins.cars)) {
        const [car, ...others] = await Promise.all(
          twins.map(({ carId }) => tess.get(`/api/onecar/${carId}`)),
        );
        expect(car).toMatchObject(joined[name]);
        for (const other of others) expect(other).toEqual(car);
        expect(car.ratings.items.map(({ id }) => id).sort()).toEqual(
          twins.flatMap(({ ratings }) => ratings.map(({ id }) => id)).sort(),
        );
        for (const { brand } of twins)
          expect((await tess.get(`/api/cars?brand=${brand}`)).items).toMatchObject([{ id: car.id }]);
      }
      await expectUnchanged(
        repliesAt(recording.twins, /^\/api\/rating\//).map(({ body: { car, carId, ...body }, ...reply }) => ({
          ...reply,
          body,
        })),
      );
    });

    test("every Chase replay gives its old result", () => {
      for (const { body } of repliesAt(recording, /^\/chase\/games\/\w+$/)) {
        if (body.mode === "survival") continue;
        const { score, level, catches, tick } = playThrough(body, body.inputs).state;
        expect(body).toMatchObject({ score, level, catches, duration: Math.floor(tick / TICKS_PER_SECOND) });
      }
    });

    test("every finished Solitaire game's history gives its old cards and scores", () => {
      const games = repliesAt(recording, /^\/v1\/game\/\w+$/).filter(({ body }) => body.status !== "playing");
      expect(games.map(({ body }) => body.status)).toEqual(expect.arrayContaining(["won", "given-up"]));
      for (const { path, body: game } of games) {
        const steps = repliesAt(recording, new RegExp(`^${path}/history`)).flatMap(({ body }) => body.items);
        expect(steps.at(-1)).toMatchObject({ state: game.state, score: game.score });
        expectHistoryToReplay(steps, game);
      }
    });

    test("the Socket Says game goes on from its round", async () => {
      const { as, round, sequence, showMs } = recording.unfinished.says;
      const player = await connectSays(site.url, recording.accounts[as].token);
      onTestFinished(player.close);
      expect(await player.round(round)).toMatchObject({ sequence });
      site.advance(showMs + 500);
      const answer = await player.send("game:answer", { round, text: sequence.join(" ") });
      expect(answer).toMatchObject({ correct: true, score: round });
    });

    test("the open Chase game can be finished", async () => {
      const { as, id, ...setup } = recording.unfinished.chase;
      const inputs = [1, 4, 2, 8].map((keys) => [5 * TICKS_PER_SECOND, keys, 100, 100]);
      site.advance(20_000);
      const { score, level, tick } = playThrough(setup, inputs).state;
      const duration = Math.floor(tick / TICKS_PER_SECOND);
      expect(await site.as(as).put(`/chase/games/${id}`, { inputs })).toMatchObject({
        score,
        level,
        duration,
      });
    });

    testSince30("every survival replay gives its old result", () => {
      const runs = repliesAt(recording, /^\/chase\/games\/\w+$/).filter(
        ({ body }) => body.mode === "survival" && body.inputs,
      );
      expect(runs.length).toBeGreaterThan(0);
      for (const { body } of runs) {
        const { score, level } = surviveThrough(body, body.inputs).run;
        expect(body).toMatchObject({ score, level });
      }
    });

    test.runIf(release === "format-30")(
      "an old round of Guess the score opens as a match, with its cars, guesses and points",
      async () => {
        const [{ as, body: old }] = repliesAt(recording, /^\/api\/guesses\//);
        const [player, { contestId, points }] = [site.as(as), old];
        const { rounds } = await player.get(`/api/parties/${contestId.split("-")[0]}`);
        expect(rounds).toMatchObject([
          {
            matchId: contestId,
            standings: [{ result: { points, guessed: 2 }, link: `/matches/${contestId}` }],
          },
        ]);
        const recap = old.results.map(({ guess, answer }, at) => ({ ...old.cars[at], guess, club: answer }));
        expect(await player.get(`/api/matches/${contestId}`)).toMatchObject({
          ended: true,
          me: { score: points },
          view: { recap },
        });
      },
    );

    testAfter30("the paused quiz goes on, and counts the answers from before and after", async () => {
      const { id, host, as, answer } = recording.unfinished.match;
      const path = `/api/matches/${id}`;
      await site.as(host).post(`${path}/resume`);
      await site.as(as).post(`${path}/actions`, answer);
      const { leaders } = await site.as(host).post(`${path}/next`, { step: answer.step });
      expect(leaders).toHaveLength(2);
    });

    testSince30("a paused survival run can be finished", async () => {
      const { as, id } = recording.unfinished.survival;
      const path = `/chase/games/${id}`;
      const { inputs } = survive(await site.as(as).get(path), "good", 10 * SECOND);
      expect((await site.as(as).put(path, { inputs })).score).toBeGreaterThan(0);
    });

    testSince30("the party's round can be ended, and the earlier round keeps its points", async () => {
      const { as, id } = recording.unfinished.party;
      const [host, path] = [site.as(as), `/api/parties/${id}`];
      const [{ body: before }] = repliesAt(recording, new RegExp(`^${path}$`));
      expect(before.rounds.map(({ status }) => status)).toEqual(["ended", "running"]);
      await host.post(`${path}/rounds/current/end`);
      expect((await host.get(path)).rounds).toMatchObject([
        before.rounds[0],
        { status: "ended", final: true },
      ]);
    });

    testSince30(
      "a suspended member is refused, and returns to the rankings when that is lifted",
      async () => {
        const {
          suspended: { id, username, password, reason },
          season,
        } = recording.unfinished;
        const refusal = await site.as().ask("POST", "/auth/login", { username, password });
        expect(await refusal.json()).toMatchObject({
          code: "auth/suspended",
          error: expect.stringContaining(reason),
        });

        const rankings = [
          "/api/leaderboards/chase-normal/entries",
          "/tracks/old-airfield/times",
          `/api/events/${season.openEventId}/standings`,
          `/api/seasons/${season.id}/standings`,
        ];
        async function rankedIn() {
          const lists = await Promise.all(rankings.map((path) => site.as("ada").get(path)));
          return rankings.filter((_, index) => lists[index].items.some(({ user }) => user.id === id));
        }
        expect(await rankedIn()).toEqual([]);
        await site.as("admin").put(`/api/admin/users/${id}`, { suspended: false });
        expect(await rankedIn()).toEqual(rankings);
      },
    );

    testSince30("undoing two old imports, oldest first, gives the member's own marks back", async () => {
      const { as, ids, ratingId, totalScore } = recording.unfinished.imports;
      for (const id of ids) await site.as(as).delete(`/api/ratings/import/${id}?confirm=true`);
      expect(await site.as(as).get(`/api/rating/${ratingId}`)).toMatchObject({ totalScore });
    });

    testSince30("an old slip works once, and a used one stays used", async () => {
      const { username, code, usedCode } = recording.unfinished.slip;
      const form = (resetToken) => ({ resetToken, newPassword: "a new password" });
      expect((await site.as().post("/auth/recover", form(code))).user).toMatchObject({ username });
      for (const dead of [code, usedCode])
        await expect(site.as().post("/auth/recover", form(dead))).rejects.toThrow(/answered 4\d\d/);
    });

    testSince30("an old invitation admits as many as it has left, and a dead one nobody", async () => {
      const { code, deadCodes } = recording.unfinished.invitation;
      const join = (username, invite) =>
        site.as().post("/auth/signup", { username, password: "a new password", invite });
      for (const username of ["second", "third"])
        expect((await join(username, code)).user).toMatchObject({ username });
      for (const dead of [code, ...deadCodes])
        await expect(join("fourth", dead)).rejects.toThrow(/answered 4\d\d.*invit/);
    });

    testSince30("the links of an admin who was suspended before the upgrade have ended", async () => {
      const { invitation, slip, resetToken } = recording.unfinished.keysOfSuspended;
      const password = "a new password";
      const tries = {
        invitation: ["/auth/signup", { username: "gatecrasher", password, invite: invitation }],
        slip: ["/auth/recover", { resetToken: slip, newPassword: password }],
        resetLink: ["/auth/recover", { resetToken, newPassword: password }],
      };
      for (const [name, [path, form]] of Object.entries(tries))
        expect.soft(String((await site.as().ask("POST", path, form)).status), name).toMatch(/^4/);
    });

    test("the unclaimed challenge pays once", async () => {
      const { as, id } = recording.unfinished.challenge;
      const [member, path] = [site.as(as), `/api/challenges/${encodeURIComponent(id)}/claim`];
      const before = await member.get("/profile");
      const { money, reward } = await member.post(path);
      expect(money).toBe(before.money + reward);
      expect((await member.ask("POST", path)).status).toBe(409);
    });

    testTwins(
      "a member who rated both twins for one year keeps both ratings, and the newer counts",
      async () => {
        const tess = site.as("tess");
        const [older, newer] = recording.twins.cars.camaro.map(
          ({ ratings }) => `/api/rating/${ratings[0].id}`,
        );
        const edit = (path, value) => tess.put(path, { version: 1, ratings: { daily: { value } } });
        const standing = (counted, totalScore) => ({
          counted,
          car: { ratingCount: 2, average: { totalScore } },
        });
        expect(await edit(older, 10)).toMatchObject({ totalScore: 19, ...standing(false, 35) });
        expect(await edit(newer, 10)).toMatchObject({ totalScore: 46, ...standing(true, 38) });
        await tess.delete(newer.replace("rating", "delete"));
        expect(await tess.get(older)).toMatchObject(standing(true, 24.5));
      },
    );

    test("the waiting race can be run, and the job is paid", async () => {
      const { race, job } = recording.unfinished;
      const { users } = await site.as(race.as).get(`/races/${race.id}`);
      const { status, ranking } = await site.as(race.as).post(`/races/${race.id}/start`);
      expect({ status, drivers: ranking.length }).toEqual({ status: "finished", drivers: users.length });

      const before = await site.as(job.as).get("/profile");
      site.advance(before.job.leftMs);
      expect(await site.as(job.as).get("/profile")).toMatchObject({
        job: null,
        money: before.money + before.job.money,
      });
    });

    test("Solitaire games can be redone, undone and played on, and their whole histories replay", async () => {
      const ended = [];
      for (const { as, id } of recording.unfinished.solitaire) {
        const [player, path] = [site.as(as), `/v1/game/${id}`];
        const before = await player.get(path);
        const [there, back] = before.canRedo ? ["redo", "undo"] : ["undo", "redo"];
        await player.post(`${path}/${there}`);
        expect((await player.post(`${path}/${back}`)).state).toEqual(before.state);
        const { moves } = await player.get(`${path}/moves`);
        expect(await player.put(path, moves[0])).toMatchObject({ moves: before.moves + 1 });
        ended.push({ as, path, ...(await player.post(`${path}/give-up`)) });
      }
      expect(ended.length).toBeGreaterThan(0);

      // A daily deal's history is secret until its day ends.
      site.advance(24 * HOUR);
      for (const { as, path, ...game } of ended) {
        const { deviceToken } = recording.accounts[as];
        const { token } = await site.as().post("/auth/refresh", { deviceToken });
        expectHistoryToReplay(
          (await createClient(site.url, token).get(`${path}/history?size=100`)).items,
          game,
        );
      }
    });

    test("old device tokens, passwords, reset links and recovery codes work", async () => {
      const { accounts, unfinished } = recording;
      const userOf = async (path, form) => (await site.as().post(path, form)).user.id;
      for (const { id, deviceToken } of Object.values(accounts))
        expect(await userOf("/auth/refresh", { deviceToken })).toBe(id);
      // One account that the command made and two that signed up: an old hash is slow to check.
      for (const { id, username, password } of [accounts.admin, accounts.moderator, accounts.ada])
        expect(await userOf("/auth/login", { username, password })).toBe(id);

      const newPassword = "a new password";
      const { as, token: resetToken } = unfinished.resetLink;
      expect(await userOf("/auth/recover", { resetToken, newPassword })).toBe(accounts[as].id);
      const { id, username, recoveryCode } = accounts.ada;
      expect(await userOf("/auth/recover", { username, recoveryCode, newPassword })).toBe(id);
    });
  });
});
