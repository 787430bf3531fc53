import { expect } from "vitest";
import { bestTimes, trackMedals } from "#features/racer/server/driving/collections.ts";
import { attempts as challenges } from "#play/challenges/server/progress.ts";
import { keyOf } from "#play/contests/rules/ranking.ts";
import { contests, entries } from "#play/contests/server/collections.ts";
import { events, seasons } from "#play/events/server/collections.ts";
import { seats } from "#play/parties/server/collections.ts";
import { ledgerRows, pay, wallets } from "#site/wallet/server/wallet.ts";
import { faultsOf } from "../support/books.ts";
import { AIRFIELD_TRACK, botLap, driveLap } from "../support/drives.ts";
import { holdEvent, stack } from "../support/events.ts";
import { testOnce } from "../support/once.ts";
import { openParty } from "../support/parties.ts";
import { pitstop } from "../support/process.ts";
import { lobby, owners } from "../support/racer.ts";
import { body, startSite } from "../support/site.ts";

/** Ann has won a prize, a season, a medal, a challenge and a party's round. Bob came second, with no prize. */
async function wonEverything() {
  const site = await startSite();
  const [admin, [ann, bob]] = [await site.staff("admin"), await owners(site, "ann", "bob")];
  const event = await holdEvent(site, admin, { prizes: [500] });
  await stack(site, event, ann, 2);
  await stack(site, event, bob, 1);
  body(await admin.post(`${event.path}/close`));
  const season = body(await admin.post("/api/seasons", { title: "Spring", eventIds: [event.id] }));
  body(await admin.post(`/api/seasons/${season.id}/end`));
  await driveLap(site, ann, botLap(1));
  body(await ann.act(await lobby([ann, bob]), "start"));
  body(await ann.post("/api/challenges/2026-03-11-racer/claim"));
  const party = await openParty(site, ["Cy"], {}, admin);
  await party.startRound();
  await party.stack(party.players[0], 1);
  expect(await party.lastRound().then(site.server.sweep).then(party.lastRound)).toMatchObject({
    final: true,
  });
  return { site, ann: ann.user.id, bob: bob.user.id, event: event.id, season: season.id, party };
}

const set = (collection, id, fields) => (tx) => tx.update(collection, { id }, { set: fields });
const remove = (collection, id) => (tx) => tx.delete(collection, { id });
const payTo = (userId, reference, amount) => (tx) =>
  pay(tx, { userId, reference, amount, reason: { code: "test", values: {} }, at: 0 });

function damages({ ann, bob, event, season, party }) {
  const medal = `${ann}/${AIRFIELD_TRACK.id}`;
  const seat = `${party.id}/${party.players[0].userId}`;
  const standing = { score: 9, tieBreak: 0, figures: {} };
  const inflate = async (tx) => {
    const entry = await tx.get(entries, `${event}/${bob}`);
    await tx.put(entries, { ...entry, key: keyOf(standing), attempts: [{ ...entry.attempts[0], standing }] });
  };
  const score = (change) => async (tx) =>
    set(seats, seat, { results: change((await tx.get(seats, seat)).results) })(tx);
  return [
    ["a prize paid twice", payTo(ann, event, 500), "is due 500, but was paid [500, 500]"],
    ["a prize paid to a loser", payTo(bob, event, 500), "is due nothing, but was paid [500]"],
    ["a prize never paid", set(events, event, { prizes: [500, 50] }), "is due 50, but was paid []"],
    ["a prize of the wrong size", set(events, event, { prizes: [400] }), "is due 400, but was paid [500]"],
    ["a prize of a cancelled event", set(events, event, { isCancelled: true }), "is due nothing"],
    ["an event left unsettled", set(events, event, { isSettled: false }), "would never be settled"],
    ["trophies lost", set(contests, event, { leaders: undefined }), "no places for its trophies"],
    ["a trophy moved", set(contests, event, { leaders: [keyOf(standing)] }), "leading places"],
    ["a winner lost", remove(entries, `${event}/${ann}`), "leading places"],
    ["a season's event twice", set(seasons, season, { eventIds: [event, event] }), "or one twice"],
    ["a season's event lost", remove(events, event), "an event that is missing"],
    ["a standing out of order", set(entries, `${event}/${bob}`, { key: "0" }), "not ranked by its best"],
    ["a standing left out", set(entries, `${event}/${bob}`, { key: undefined }), "not ranked by its best"],
    ["a result that was not played", inflate, "another result than its game"],
    ["a round's points twice", score((all) => [...all, ...all]), "points twice"],
    ["too many points", score(([first]) => [{ ...first, points: 1001 }]), "its place does not earn"],
    ["a medal paid twice", payTo(ann, `${AIRFIELD_TRACK.id}/bronze`, 50), "was paid [50, 50]"],
    ["a medal paid and lost", remove(trackMedals, medal), "which nothing has earned"],
    ["a medal not driven", set(trackMedals, medal, { medal: "author" }), "no drive that won it"],
    [
      "a time not driven",
      (tx) => tx.update(bestTimes, { userId: ann }, { set: { timeMs: 1 } }),
      "no drive that set",
    ],
    ["a challenge paid twice", payTo(ann, "2026-03-11-racer", 200), "was paid [200, 200]"],
    ["a claim forgotten", set(challenges, `${ann}/2026-03-11-racer`, { claimed: false }), "is due nothing"],
    ["money from nowhere", set(wallets, ann, { balance: 1_000_000 }), "has a balance of 1000000"],
  ];
}

testOnce(
  "pitstop check finds damage to prizes, trophies, standings, points, medals and challenges",
  async () => {
    const { site, ...won } = await wonEverything();
    const { store } = site.server.services;
    const touched = [
      events,
      seasons,
      contests,
      entries,
      seats,
      trackMedals,
      bestTimes,
      challenges,
      wallets,
      ledgerRows,
    ];
    const sound = await Promise.all(touched.map((collection) => store.find(collection, {})));
    async function mend(tx) {
      for (const [at, collection] of touched.entries()) {
        await tx.delete(collection, { id: { gt: "" } });
        await tx.putMany(collection, sound[at]);
      }
    }

    for (const [name, damage, words] of damages(won)) {
      await store.transaction("test", damage);
      expect((await faultsOf(site)).join("\n"), name).toContain(words);
      await store.transaction("test", mend);
    }
    expect(await faultsOf(site)).toEqual([]);

    await store.transaction("test", payTo(won.ann, won.event, 500));
    expect(await pitstop(site.storage, ["check"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/was paid \[500, 500\]\.\nMismatches in .*: 1\n$/),
    });
  },
);
