import { describe, expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import type { LiveRow } from "../../../spectators.ts";
import type { PlayerView, RoundRow, TeamView } from "../../contract.ts";
import { TEAMS } from "../../rules/teams.ts";
import { addressOf, isLocal } from "./address.ts";
import { calloutOf, seenIn } from "./callouts.ts";
import { race } from "./layout.ts";
import {
  gainsOf,
  type Racer,
  racersOf,
  shownRacersOf,
  stepsOf,
  tablesOf,
  winnersOf,
  winningTeamsOf,
  withLeaders,
} from "./order.ts";
import { phaseOf } from "./phase.ts";
import { ceremonyOf } from "./reveal.ts";

function player(name: string, points = 0, place = 1): PlayerView {
  return { userId: name, nickname: name, points, place, connected: true, teamId: null };
}

function standing(name: string, place: number, cards: number, points = 0): RoundRow {
  const user = { id: name, username: name };
  return {
    user,
    nickname: name,
    place,
    points,
    result: { cards },
    scored: cards > 0,
    attempts: 1,
    link: null,
    playing: true,
  };
}

function racer(name: string, score: number, state: LiveRow["state"] = "playing"): Racer {
  return { player: player(name), row: { userId: name, nickname: name, place: 1, score, result: {}, state } };
}

describe("the phase", () => {
  const times = { startsAt: new Date(4000).toISOString(), endsAt: new Date(9000).toISOString() };
  const running = { ...times, status: "running", final: false, paused: false } as const;
  const counting = { ...running, status: "ended" } as const;
  const counted = { ...counting, final: true };

  test.each([
    ["lobby", "lobby", undefined, 0],
    ["briefing", "playing", { ...running, status: "briefing" }, 0],
    ["round", "playing", { ...running, paused: true }, 9000],
    ["countdown", "playing", running, 3999],
    ["round", "playing", running, 4000],
    ["time", "playing", running, 9000],
    ["time", "playing", counting, 5000],
    ["time", "ended", counting, 5000],
    ["results", "playing", counted, 5000],
    ["podium", "ended", counted, 5000],
    ["podium", "ended", undefined, 0],
  ] as const)("is %s when the party is %s (case %#)", (phase, status, round, now) => {
    expect(phaseOf(status, round, now)).toBe(phase);
  });
});

describe("the race", () => {
  test("begins from the standings, with latecomers last and leavers gone", () => {
    const round = {
      columns: [{ key: "cards", label: "Cards", kind: "number" as const }],
      standings: [standing("Bo", 1, 9), standing("Gone", 2, 5), standing("Al", 3, 2)],
    };
    const racers = racersOf([player("Late"), player("Al"), player("Bo")], round, undefined);
    expect(racers.map(({ row }) => [row.userId, row.score, row.state])).toEqual([
      ["Bo", 9, "playing"],
      ["Al", 2, "playing"],
      ["Late", 0, "waiting"],
    ]);
  });

  test("where only the top is shown, it has the round's first five, whoever leads the table", () => {
    const everyone = [..."ABCDEFGH"].map((name) => player(name));
    const party = { ranking: "top" as const, players: everyone.slice(0, 5), arrivals: everyone.slice(1) };
    const round = { columns: [], standings: [] };
    const players = ["Early", "H"].map((name) => racer(name, 1).row);
    const shown = shownRacersOf(party, round, {
      partyId: "",
      round: 1,
      playerCount: 9,
      finishedCount: 0,
      players,
    });
    expect(shown.map(({ player }) => player.nickname)).toEqual(["Early", "H", "B", "C", "D"]);
  });

  test("a new leader goes to the front, and the pack keeps its order", () => {
    const inOrder = (...names: string[]): Racer[] =>
      names.map((name, at) => ({ player: player(name), row: { ...racer(name, 1).row, place: at + 1 } }));
    const shown = withLeaders(inOrder("Al", "Bo", "Cy", "Di"), inOrder("Cy", "Di", "Bo", "Al"), 1);
    expect(shown.map(({ row }) => `${row.place} ${row.userId}`)).toEqual(["1 Cy", "2 Al", "3 Bo", "4 Di"]);
  });

  test("calls out an overtake, but not drawing level or pulling ahead again", () => {
    const level = [racer("Bo", 3), racer("Al", 3)];
    const first = seenIn([racer("Al", 3), racer("Bo", 2)]);
    expect(calloutOf(first, level)).toBeUndefined();
    const seen = seenIn(level, first);
    expect(calloutOf(seen, [racer("Al", 4), racer("Bo", 3)])).toBeUndefined();
    expect(calloutOf(seen, [racer("Bo", 4), racer("Al", 3)])).toMatchObject({
      kind: "lead",
      nickname: "Bo",
    });
  });

  test.each([
    { width: 1870, height: 830 },
    { width: 985, height: 590 },
  ])("gives up to 100 players a box each, inside $width by $height and overlapping none", (area) => {
    for (const count of range(101)) {
      const boxes = race(count, area);
      expect(boxes).toHaveLength(count);
      const misplaced = boxes.filter(
        (box, at) =>
          box.fontSize < 13 ||
          box.x < -0.01 ||
          box.x + box.width > area.width + 0.01 ||
          box.y + box.height > area.height + 0.01 ||
          boxes
            .slice(0, at)
            .some((other) => other.x + other.width > box.x + 0.01 && other.y + other.height > box.y + 0.01),
      );
      expect(misplaced).toEqual([]);
    }
  });
});

describe("the results", () => {
  test("a tie has several winners, and a round in which nobody scored has none", () => {
    const tie = [standing("Al", 1, 5), standing("Bo", 1, 5), standing("Cy", 3, 1)];
    expect(winnersOf({ standings: tie }).map(({ nickname }) => nickname)).toEqual(["Al", "Bo"]);
    expect(winnersOf({ standings: [standing("Al", 1, 0), standing("Bo", 1, 0)] })).toEqual([]);
  });

  test("the old table is the new one without the round's points", () => {
    const players = [player("Bo", 1350, 1), player("Al", 1125, 2), player("Cy", 100, 3)];
    const { before } = tablesOf(
      players,
      gainsOf({ standings: [standing("Bo", 1, 9, 1250), standing("Al", 2, 0, 125)] }),
    );
    expect(before.map((row) => [row.player.nickname, row.before.place, row.before.points, row.gain])).toEqual(
      [
        ["Al", 1, 1000, 125],
        ["Bo", 2, 100, 1250],
        ["Cy", 2, 100, 0],
      ],
    );
  });

  test("before the first round nobody has a place", () => {
    const standings = [standing("Bo", 1, 9, 1000), standing("Al", 2, 1, 775)];
    const { before } = tablesOf([player("Bo", 1000, 1), player("Al", 775, 2)], gainsOf({ standings }));
    expect(before.map((row) => [row.player.nickname, row.before.place])).toEqual([
      ["Al", undefined],
      ["Bo", undefined],
    ]);
  });

  test("with teams, the round and the ceremony are theirs", () => {
    const teams = TEAMS.slice(0, 2).map(
      (team, at): TeamView => ({ ...team, size: 2, points: 9 - at, place: at + 1 }),
    );
    const winners = (teamPoints: Record<string, number>) =>
      winningTeamsOf(teams, { teamPoints }).map(({ name }) => name);
    expect(winners({ foxes: 400, whales: 700 })).toEqual(["Whales"]);
    expect(winners({ foxes: 0, whales: 0 })).toEqual([]);
    const players = [player("Al", 9, 1), player("Bo", 8, 2), player("Cy", 7, 3)];
    expect(ceremonyOf({ teams, players }).map(({ reveals }) => reveals)).toEqual([4, 2, 2, 1]);
    expect(ceremonyOf({ teams: [], players }).map(({ reveals }) => reveals)).toEqual([4, 3, 2, 2, 1]);
  });

  test("the podium skips the step below a tie, and takes nobody without points", () => {
    const steps = stepsOf([player("Al", 9, 1), player("Bo", 9, 1), player("Cy", 5, 3), player("Di", 1, 4)]);
    expect(steps.map(({ place, players }) => [place, players.length])).toEqual([
      [3, 1],
      [1, 2],
    ]);
    expect(stepsOf([player("Al"), player("Bo")])).toEqual([]);
  });
});

test.each([
  ["http://localhost:8080/join/BDHJMN", "localhost:8080/join", true],
  ["http://127.0.0.1:8080/join/BDHJMN", "127.0.0.1:8080/join", true],
  ["http://[::1]:8080/join/BDHJMN", "[::1]:8080/join", true],
  ["http://192.168.1.20:8080/join/BDHJMN", "192.168.1.20:8080/join", false],
  ["https://localhost.example.org/join/BDHJMN", "localhost.example.org/join", false],
])("%s is typed as %s", (url, address, isOnlyHere) => {
  expect([addressOf(url), isLocal(url)]).toEqual([address, isOnlyHere]);
});
