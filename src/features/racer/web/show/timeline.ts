import { msg, type Text } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { clamp, range, sum } from "#kernel/numbers.ts";
import type { RaceView } from "../../contract.ts";
import { COUNTDOWN_MS, finishMs, showMs } from "../../rules/race.ts";
import type { Run } from "../../rules/simulation.ts";
import { SECTORS } from "../../rules/track.ts";

/** In the show's time: how long cars take to reach speed, and the pause after the last one finishes. */
const LAUNCH_MS = 900;
const TAIL_MS = 1500;
/** In race time, not the show's. */
const MOST_LAG_MS = 2400;
/** In sectors. */
const GRID_STEP = 0.24;
const CAR_LENGTH = 0.62;
/** In the units of the field. */
const LANE_SPREAD = 9;
const WIDEST = 17;

type Replayed = Pick<RaceView, "map" | "replay" | "ranking" | "users">;

export interface Runner {
  seat: number;
  /** Sectors done, by the split times. */
  done: number;
  /** Where it is drawn: sectors from the line, and sideways from the middle of the road. */
  along: number;
  aside: number;
  /** How far through a spin it is, from 0 to 1. */
  spin: number;
  isHome: boolean;
  /** Behind the leader, in milliseconds of race time. */
  gap: number;
}

/** The race time that is on show this long after the first light. */
export function raceTimeAt({ map, replay }: Replayed, elapsed: number): number {
  const running = Math.max(0, elapsed - COUNTDOWN_MS);
  const moved = running < LAUNCH_MS ? running ** 2 / (2 * LAUNCH_MS) : running - LAUNCH_MS / 2;
  return (moved / (showMs(map) - COUNTDOWN_MS - TAIL_MS - LAUNCH_MS / 2)) * Math.max(...replay.map(finishMs));
}

/** True gaps are so small that cars would overlap. They are drawn wider, and shrink to the true ones in the last lap. */
export function spreadOut(replay: readonly Run[]): Run[] {
  return replay.map(({ splits, spins }) => {
    const shown: number[] = [];
    for (const [sector, split] of splits.entries()) {
      const gap = split - Math.min(...replay.map((run) => must(run.splits[sector])));
      const lag = MOST_LAG_MS * Math.tanh(gap / 1000) * Math.min(1, (splits.length - 1 - sector) / SECTORS);
      const soonest = (shown.at(-1) ?? 0) + (split - (splits[sector - 1] ?? 0)) / 2;
      shown.push(Math.max(split + lag, soonest));
    }
    return { splits: shown, spins };
  });
}

function sectorsDone({ splits }: Run, time: number): number {
  const sector = splits.findIndex((split) => split > time);
  if (sector === -1) return splits.length;
  const from = splits[sector - 1] ?? 0;
  return sector + (time - from) / (must(splits[sector]) - from);
}

function timeAt({ splits }: Run, done: number): number {
  const sector = Math.min(Math.floor(done), splits.length - 1);
  const from = splits[sector - 1] ?? 0;
  return from + (done - sector) * (must(splits[sector]) - from);
}

/** Past the flag a car rolls to a stop, the winner furthest. */
function rollOut(run: Run, time: number, room: number): number {
  return room * (1 - Math.exp(-Math.max(0, time - finishMs(run)) / (1000 * room)));
}

/** Every car at a moment of the race, the leader first. */
export function runnersAt({ replay, ranking }: Replayed, shown: readonly Run[], time: number): Runner[] {
  const cars = ranking.map(({ seat, place }) => {
    const run = must(shown[seat]);
    const done = sectorsDone(run, time);
    const behindLine = (0.3 + seat * GRID_STEP) * Math.max(0, 1 - done / 6);
    const along = done - behindLine + rollOut(run, time, 0.6 + (ranking.length - place) * 0.5);
    const lane = (seat % 2 ? 1 : -1) * LANE_SPREAD * (1 - seat / 14);
    return { seat, run, done, along, lane };
  });
  // In a dead heat, the grid decides before the flag and the result after it.
  cars.sort((a, b) => b.done - a.done || (a.done < a.run.splits.length ? a.seat - b.seat : 0));
  const leader = must(cars[0]);
  return cars.map(({ seat, run, done, along, lane }) => {
    const pushes = cars.map(
      (other) =>
        Math.sign(lane - other.lane) * clamp(1.6 - Math.abs(along - other.along) / (CAR_LENGTH * 0.9), 0, 1),
    );
    return {
      seat,
      done,
      along,
      aside: clamp(lane * 0.6 + sum(pushes) * 7, -WIDEST, WIDEST),
      spin: run.spins.includes(Math.floor(done)) ? done % 1 : 0,
      isHome: done === run.splits.length,
      gap: Math.max(0, timeAt(must(replay[seat]), done) - timeAt(must(replay[leader.seat]), done)),
    };
  });
}

/** What a commentator would say, and at what race time. A change of the lead is mentioned only if it lasts. */
export function commentary({ replay, users, ranking, map }: Replayed): { at: number; text: Text }[] {
  const nameOf = (seat: number): string => must(users[seat]).username;
  const fronts = range(map.laps * SECTORS).map((sector) => {
    const times = replay.map(({ splits }) => must(splits[sector]));
    return { at: Math.min(...times), seat: times.indexOf(Math.min(...times)) };
  });
  const winner = must(ranking[0]);
  const lines: { at: number; text: Text }[] = [
    { at: 0, text: msg("And they are away!") },
    { at: must(fronts.at(-1)).at, text: msg("{name} wins!", { name: winner.username }) },
  ];
  let leader: number | undefined;
  for (const [sector, { at, seat }] of fronts.slice(0, -1).entries()) {
    if (sector >= 4 && seat !== leader && fronts[sector - 2]?.seat === seat) {
      lines.push({
        at,
        text:
          leader === undefined
            ? msg("{name} leads the pack", { name: nameOf(seat) })
            : msg("{name} takes the lead!", { name: nameOf(seat) }),
      });
      leader = seat;
    } else if (sector === fronts.length - SECTORS - 1)
      lines.push({ at, text: msg("Last lap, and {name} is in front", { name: nameOf(seat) }) });
  }
  for (const [seat, { splits, spins }] of spreadOut(replay).entries()) {
    const times = spins
      .map((sector) => splits[sector - 1] ?? 0)
      .filter((at) => at < finishMs(must(replay[winner.seat])));
    lines.push(...times.map((at) => ({ at, text: msg("{name} spins!", { name: nameOf(seat) }) })));
  }
  return lines.sort((a, b) => a.at - b.at);
}
