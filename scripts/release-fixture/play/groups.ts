import { waitFor } from "../client.ts";
import { HOUR } from "../release.ts";
import { attemptChase, EASY_CHASE } from "./attempts.ts";
import { openParty } from "./hosting.ts";
import { playMatch } from "./matches.ts";
import { answerQuiz } from "./quiz.ts";
import type { Stage } from "./stage.ts";

/** A class with two leaders, a quiz as homework that has closed, homework that is open, and a party. */
export async function teachGroup(stage: Stage, quizId: string): Promise<void> {
  const { release, moderator, ada, bob, tess, pupil, cheat, leaver, watch } = stage;
  const userIds = [ada, bob, pupil, cheat, leaver].map(({ account }) => account.id);
  const { id: groupId } = await moderator.post("/api/groups", { name: "7b", userIds });
  const path = `/api/groups/${groupId}`;
  await moderator.put(`${path}/members/${tess.account.id}`, { leader: true });

  async function set(title: string, game: object): Promise<string> {
    const closesAt = new Date(release.now() + 72 * HOUR).toISOString();
    return `/api/events/${(await moderator.post("/api/events", { title, groupId, closesAt, ...game })).id}`;
  }

  const quiz = await set("Revision", { format: "quiz", options: { quizId } });
  for (const player of [pupil, leaver]) {
    const { gameId } = await player.post<{ gameId: string }>(`${quiz}/attempts`);
    await playMatch(release, `/api/matches/${gameId}`, player, [player], answerQuiz);
    if (player === pupil) watch(pupil, `/api/matches/${gameId}`);
  }
  await bob.post(`${quiz}/attempts`);
  await moderator.post(`${quiz}/close`);
  release.advance(10_000);
  await waitFor<{ final: boolean }>(moderator, quiz, ({ final }) => final);
  await attemptChase(release, pupil, `${await set("Reflexes", EASY_CHASE)}/attempts`, 10);
  await moderator.post(`${(await openParty(moderator, [pupil], { groupId })).path}/end`);

  watch(moderator, `${path}/candidates?q=theo`, `${path}/homework`, `${path}/homework.csv`);
  watch(moderator, `${quiz}/report`, `${quiz}/report.csv`);
  for (const asker of [moderator, pupil]) watch(asker, "/api/groups", path, `${path}/parties`, quiz);
  watch(pupil, `/api/events?groupId=${groupId}`, `/api/leaderboards/chase-easy/entries?groupId=${groupId}`);
}
