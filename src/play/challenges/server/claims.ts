import { nested } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import type { Reader, Store } from "#platform/public/store.ts";
import { checkDues, type Due, pay, readBalance, requireAccount } from "#site/public/server.ts";
import type { ChallengeRule } from "../../part.ts";
import {
  type Challenge,
  type ChallengeDay,
  type ChallengeNews,
  type ChallengeView,
  claimReply,
} from "../contract.ts";
import { attemptId, attempts, type ChallengeProgress, challengeId } from "./progress.ts";
import { challengesOn } from "./rotation.ts";

const reasonOf = defineFacts({
  "challenges/done": "Challenge: {title}",
});

const { refusal } = defineRefusals({
  "challenges/not-found": [404, "There is no such challenge."],
  "challenges/not-done": [409, "You have not done this challenge yet."],
  "challenges/already-claimed": [409, "You have claimed this reward already."],
});

function toView(challenge: Challenge, day: string, attempt: ChallengeProgress | undefined): ChallengeView {
  const { progress = 0, done = false, claimed = false } = attempt ?? {};
  return { ...challenge, ...attempt?.earned, id: challengeId(day, challenge.key), progress, done, claimed };
}

export async function readDay(
  { store, clock, calendar }: Services,
  all: ChallengeRule[],
  userId: string | undefined,
): Promise<ChallengeDay> {
  const now = clock.now();
  const day = calendar.day(now);
  const own = userId ? await store.find(attempts, { where: { userId, day } }) : [];
  const challenges = (await challengesOn(store, all, day)).flatMap((each) => {
    const attempt = own.find(({ key }) => key === each.key);
    if (each.isRetired && !attempt?.done) return [];
    const show = attempt?.claimed ? undefined : attempt?.show;
    const onShow = show && show.endsAt > now ? { id: show.id, leftMs: show.endsAt - now } : undefined;
    return { ...toView(each, day, attempt), onShow };
  });
  return { day, endsAt: isoDate(calendar.dayEnd(now)), challenges };
}

/** An id names its day, so a page that was opened before midnight can still claim after it. */
export function claim(
  { store, clock, calendar, realtime }: Services,
  all: ChallengeRule[],
  userId: string,
  id: string,
): Promise<ChallengeView & { money: number }> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const [at, before] = [clock.now(), await tx.get(attempts, attemptId(userId, id))];
    const day = before?.day ?? calendar.day(at);
    const asked = (await challengesOn(tx, all, day)).find(({ key }) => id === challengeId(day, key));
    if (!asked || (asked.isRetired && !before)) throw refusal("challenges/not-found");
    if (!before?.done) throw refusal("challenges/not-done");
    if (before.claimed) throw refusal("challenges/already-claimed");
    const challenge = { ...asked, ...before.earned };
    const after = { ...before, claimed: true };
    await tx.put(attempts, after);
    await pay(tx, {
      userId,
      amount: challenge.reward,
      reason: reasonOf("challenges/done", { title: nested(challenge.title) }),
      reference: id,
      at,
    });
    const paid = claimReply.parse({
      ...toView(challenge, after.day, after),
      money: await readBalance(tx, userId),
    });
    realtime.to<ChallengeNews>(tx, userRoom(userId)).emit("challenge:claimed", paid);
    return paid;
  });
}

async function rewardsDue(reader: Reader, userId: string): Promise<Due[]> {
  return (await reader.find(attempts, { where: { userId } })).map(({ id, day, key, claimed, earned }) => ({
    what: `The challenge ${id}`,
    reference: challengeId(day, key),
    isPaid: claimed,
    amount: earned?.reward,
  }));
}

export function checkClaims(store: Store): AsyncIterable<string> {
  return checkDues(store, rewardsDue, /^\d{4}-\d\d-\d\d-/);
}
