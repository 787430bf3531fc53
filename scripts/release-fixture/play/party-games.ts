import type { PunchlineView } from "#features/punchline/rules/view.ts";
import { doodle } from "#features/sketch/rules/doodles.ts";
import type { SketchView } from "#features/sketch/rules/view.ts";
import { seededRandom } from "#kernel/random.ts";
import { openParty, settleRound, startMatch } from "./hosting.ts";
import { playMatch, type Tactic } from "./matches.ts";
import type { Stage } from "./stage.ts";

const WORDS = ["cat", "house", "sun", "tree", "fish"];

const sketch: Tactic<SketchView> = (phase, { task, guessing, voting }, seat) => {
  const add = task && doodle("cat", seededRandom(seat + 1));
  if (add) return [{ action: "draw", value: { number: 0, keep: 0, add } }, { action: "done" }];
  if (phase === "guess" && guessing) return [{ action: "guess", value: WORDS[seat] }];
  return voting?.ballot[0] ? [{ action: "vote", value: voting.ballot[0].id }] : [];
};

const punchline: Tactic<PunchlineView> = (phase, { tasks = [], pair }, seat) => {
  if (phase === "write")
    return tasks.map((_, task) => ({ action: "write", value: { task, text: `A “${WORDS[seat]}” ${task}` } }));
  const mayVote = phase === "vote" && !pair?.sides.some(({ isOwn }) => isOwn);
  return mayVote ? [{ action: "vote", value: seat % 2 }] : [];
};

const hive: Tactic<unknown> = (phase, _, seat) =>
  phase === "ask" ? [{ action: "answer", value: WORDS[seat % 2] }] : [];

const lowest: Tactic<unknown> = (phase, _, seat) =>
  phase === "pick" ? [{ action: "pick", value: seat + 1 }] : [];

/** A word list, a saved playlist, and a party in German and in teams that plays it. Its last game is a plug-in. */
export async function playPartyGames(stage: Stage): Promise<void> {
  const { release, ada, bob, guest, theo, cheat, leaver, watch } = stage;
  const list = await theo.post("/api/word-lists", { kind: "words", title: "Easy", text: WORDS.join(", ") });
  const rounds = [
    { format: "sketch", options: { list: list.id } },
    { format: "punchline" },
    { format: "hive", options: { count: 2 } },
  ];
  await theo.post("/api/playlists", { name: "Friday", rounds });
  const players = [ada, bob, guest, cheat, leaver];
  const { path } = await openParty(theo, players, { playlist: rounds, language: "de", teams: 2 });

  async function play<View>(tactic: Tactic<View>, form = {}): Promise<string> {
    const match = await startMatch(release, theo, path, form);
    await playMatch(release, match, theo, players, tactic);
    await settleRound(release, theo, path);
    for (const asker of [theo, ada]) watch(asker, match);
    return match;
  }

  const drawings = `${await play(sketch)}/attachments?keys=${players.map((_, at) => `drawing-${at}`)}`;
  await play(punchline);
  await play(hive);
  await play(lowest, { format: "lowest" });
  await theo.post(`${path}/end`);
  watch(theo, path, drawings, "/api/word-lists", `/api/word-lists/${list.id}`, "/api/playlists");
  watch(undefined, "/api/presets", "/api/parties/demo");
}
