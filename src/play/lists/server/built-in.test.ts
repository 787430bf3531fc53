import { expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { textKey } from "#kernel/text.ts";
import { isRude } from "#site/public/server.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, startSite } from "#tests/support/site.ts";
import { playBots } from "../../matches/server/bots.ts";
import { LIMITS } from "../rules/limits.ts";
import { builtInList, languagesWithLists } from "./built-in.ts";

const LONGEST = { ...LIMITS.item, "house-answers": 80 };
/** Of a guess in Sketch, and of an answer in Hive. */
const LONGEST_TYPED = 40;
const USUAL_SIZES = { words: 500, prompts: 200, "house-answers": 45, categories: 145 };

const repeatsIn = (keys) => keys.filter((key, at) => keys.indexOf(key) !== at);

test.each(languagesWithLists())("no built-in item in %s is rude, too long or there twice", (language) => {
  for (const [name, longest] of Object.entries(LONGEST)) {
    const list = builtInList(name, language);
    const [items, extras] = [[...list.keys()], [...list.values()].flat()];
    expect.soft([...new Set([...items, ...extras])].filter(isRude)).toEqual([]);
    expect.soft(items.filter(({ length }) => length > longest)).toEqual([]);
    expect.soft(extras.filter(({ length }) => length > LONGEST_TYPED)).toEqual([]);
    const names = [...list].map(([item, others]) => (name === "words" ? [item, ...others] : [item]));
    expect.soft(repeatsIn(names.flatMap((each) => [...new Set(each.map(textKey))]))).toEqual([]);
    if (name === "categories") expect.soft(items.filter((item) => list.get(item).length < 2)).toEqual([]);
  }
});

test("five languages have full lists of their own, and any other gets the English ones", () => {
  for (const [name, size] of Object.entries(USUAL_SIZES)) {
    const lists = new Set(["en", "de", "es", "fr", "pt-BR"].map((language) => builtInList(name, language)));
    expect([...lists].filter((list) => list.size >= size)).toHaveLength(5);
    expect(builtInList(name, "tlh")).toBe(builtInList(name, "en"));
  }
});

test("a German party gets German items, its bots answer in German, and its plurals count", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob", "Cy"], { language: "de" });
  const [ann] = party.players;
  const german = (name) => [...builtInList(name, "de").keys()];
  const bots = party.players.map(({ userId }) => ({ id: userId }));
  async function start(format, options) {
    const { matchId } = await party.startRound({ format, options });
    const path = `/api/matches/${matchId}`;
    return {
      viewOf: async (viewer) => body(await viewer.get(path)).view,
      answer: (player, value) => player.post(`${path}/actions`, { step: 0, action: "answer", value }),
      playBots: () => playBots(site.server.services, matchId, bots, { random: seededRandom(1) }),
      end: async () => body(await party.host.post(`${party.path}/rounds/current/end`)),
    };
  }

  const sketch = await start("sketch");
  expect(german("words")).toContain((await sketch.viewOf(ann)).task.word);
  await sketch.end();

  const punchline = await start("punchline");
  expect(german("prompts")).toContain((await punchline.viewOf(ann)).tasks[0].prompt);
  await punchline.playBots();
  expect(german("house-answers")).toContain((await punchline.viewOf(party.host)).review.answers[0].text);
  await punchline.end();

  const hive = await start("hive");
  await hive.playBots();
  const { category, answer } = await hive.viewOf(ann);
  expect(builtInList("categories", "de").get(category)).toContain(answer);
  await hive.end();

  const typed = await start("hive");
  for (const [at, text] of ["Hund", "Hunde", "die Hunde"].entries())
    body(await typed.answer(party.players[at], text));
  expect((await typed.viewOf(party.host)).review).toMatchObject([{ count: 3 }]);
});
