import { uniqBy } from "es-toolkit";
import { expect, test } from "vitest";
import { suggestions } from "#app/presets.ts";
import { range } from "#kernel/numbers.ts";
import { testOnce } from "#tests/support/once.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { playlists } from "./saved.ts";

const formatsIn = ({ rounds }) => rounds.map(({ format }) => format);
const minutesOff = ({ seconds, minutes }) => Math.abs(seconds / 60 - minutes);

testOnce(
  "each preset has its length, an easy opener and no two of a kind in a row, and a party takes it",
  async () => {
    const site = await startSite();
    const host = await site.signUp("host");
    const { all } = site.server.services.formats;

    expect(
      Object.values(suggestions)
        .flat()
        .filter(({ format }) => !all.has(format)),
    ).toEqual([]);

    const { items } = body(await site.get("/api/presets"));
    expect(items.map(({ audience, minutes }) => `${audience} ${minutes}`)).toEqual(
      ["colleagues", "class", "gamers"].flatMap((audience) =>
        [15, 30, 60].map((each) => `${audience} ${each}`),
      ),
    );
    const path = `/api/parties/${body(await host.post("/api/parties", {})).id}`;
    for (const preset of items) {
      const name = `${preset.audience} ${preset.minutes}`;
      const kinds = formatsIn(preset).map((format) => all.get(format).card?.kind ?? format);
      if (preset.minutes < 60)
        expect(
          uniqBy(preset.rounds, (round) => JSON.stringify(round)),
          name,
        ).toEqual(preset.rounds);
      expect(minutesOff(preset), name).toBeLessThanOrEqual(0.5);
      expect(preset.rounds[0].format, name).toBe(preset.audience === "gamers" ? "socket-says" : "quiz");
      expect(
        kinds.filter((kind, at) => kind === kinds[at - 1]),
        name,
      ).toEqual([]);
      expect(body(await host.put(path, { ...preset.settings, playlist: preset.rounds })), name).toMatchObject(
        {
          playlist: preset.rounds,
          ...(preset.audience === "class"
            ? { nicknames: "generated", ranking: "top", inviteSignUp: false, allowRudeWords: false }
            : { nicknames: "chosen", ranking: "all", inviteSignUp: true }),
        },
      );
    }

    const questions = range(30).map((at) => ({
      type: "text",
      text: `${at} + 1?`,
      accepted: [String(at + 1)],
    }));
    const quizId = body(await host.post("/api/quizzes", { title: "Sums", questions })).id;
    const quizzes = [{ quizId }, { quizId, count: 5 }, { count: 200 }].map((options) => ({
      format: "quiz",
      options,
    }));
    const { playlist } = body(await host.put(path, { playlist: quizzes }));
    expect(playlist.map(({ seconds }) => seconds / 60)).toEqual([12, 2, 60]);
    expect(body(await host.put(path, { playlist })).playlist).toEqual(playlist);

    const forCrowd = body(await site.get("/api/presets?players=101")).items.flatMap(formatsIn);
    expect(forCrowd).toContain("quiz");
    expect(forCrowd).not.toContain("chase");
  },
);

testOnce("presets and saved playlists do without the games that are switched off", async () => {
  const site = await startSite({ FEATURES: "solitaire,racer" });
  for (const preset of body(await site.get("/api/presets")).items) {
    const features = formatsIn(preset).map((format) => site.server.services.formats.all.get(format).feature);
    expect(new Set(features)).toEqual(new Set(["solitaire", "racer"]));
    expect(minutesOff(preset)).toBeLessThanOrEqual(2);
  }

  const ann = await site.signUp("ann");
  const rounds = ["chase", "freecell"].map((format) => ({ format, options: {}, seconds: 60 }));
  const older = {
    id: "older",
    userId: ann.user.id,
    name: "Old",
    nameKey: "old",
    rounds,
    settings: {},
    savedAt: 0,
  };
  await site.server.services.store.transaction("test", (tx) => tx.insert(playlists, older));
  expect(body(await ann.get("/api/playlists")).items.map(formatsIn)).toEqual([["freecell"]]);
});

test("a member saves 50 playlists of their own, and one of the same name replaces the older", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const save = (name, rounds = [{ format: "freecell" }]) =>
    ann.post("/api/playlists", { name, rounds, settings: { ranking: "top", locked: true } });
  const first = body(await save(" Friday ", [{ format: "solitaire", seconds: 60, practice: true }]));
  expect(first).toMatchObject({ name: "Friday", seconds: 140 });
  expect(first.settings).toEqual({ ranking: "top" });
  expect(first.rounds).toEqual([
    { format: "solitaire", title: "Solitaire", options: { draw: 1 }, seconds: 60, practice: true },
  ]);
  for (const [name, rounds] of [
    [" ", undefined],
    ["None", []],
    ["Unknown", [{ format: "chess" }]],
    ["Bad", [{ format: "solitaire", options: { draw: 2 } }]],
    ["Long", range(21).map(() => ({ format: "freecell" }))],
  ])
    expect(await save(name, rounds), name).toMatchObject(refused(400, "http/bad-input"));

  for (const at of range(49)) body(await save(`Number ${at}`));
  expect(await save("One more")).toMatchObject(refused(409, "quota/full"));
  expect(body(await save("FRIDAY"))).toMatchObject({ id: first.id, rounds: [{ format: "freecell" }] });
  expect(body(await ann.get("/api/playlists")).items).toHaveLength(50);

  expect(body(await bob.get("/api/playlists")).items).toEqual([]);
  expect(await bob.delete(`/api/playlists/${first.id}`)).toMatchObject(refused(403, "playlists/not-yours"));
  body(await ann.delete(`/api/playlists/${first.id}`));
  body(await save("One more"));
});
