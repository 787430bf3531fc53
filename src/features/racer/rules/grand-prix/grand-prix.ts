// A Grand Prix: one race for up to twelve. A larger room runs heats at the same time, and then the final, with races for
// the lower places beside it, so that nobody sits out.
import type { LiveGame, Wire } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { lengthOf, range } from "#kernel/numbers.ts";
import { seededRandom, shuffled } from "#kernel/random.ts";
import { HOUSE_CAR } from "../driving/car.ts";
import type { Design } from "../driving/course.ts";
import { GAS, TICK_RATE } from "../driving/tuning.ts";
import { botControls } from "../racing/drivers.ts";
import { RACE_CONTROLS, syncOwnCar, syncRace, toControls } from "../racing/live.ts";
import { finishOf, isRaceOver, longestTicks, newRace, type RaceState, resultsOf } from "../racing/state.ts";
import { predictCar, stepRace } from "../racing/step.ts";
import { RACING } from "../racing/tuning.ts";

/** A stored Grand Prix is its inputs, so any change here needs a new `version`. */
export const GRAND_PRIX = {
  version: 1,
  /** Bots make up the grid to `leastCars`. */
  leastCars: 6,
  mostPlayers: 100,
  laps: { least: 1, most: 5, usual: 3 },
  /** How long the others have once a race's winner is home, and how long its result is shown. */
  graceSeconds: 20,
  resultSeconds: 6,
  /**
   * In metres a second: where a bot lifts off the gas. The one that stands in for a player is slower than the assists
   * alone, so that leaving never pays. Those that make up the grid begin at that, so that a beginner has a fight.
   */
  botSpeed: { standIn: 26, step: 3.5 },
  botSkill: 0.3,
} as const;

export interface GrandPrixSetup {
  /** Its name is looked up, since a member's track loses that when it is removed. */
  trackId: string;
  design: Design;
  /** Of the final. A heat has one fewer, and at least one. */
  laps: number;
  seed: number;
  /** They have the first seats, and bots any others. */
  players: number;
}

export interface Heat {
  /** Who drives each of its cars. A browser has -1 for those of a heat that it is not told about. */
  seats: number[];
  race: RaceState;
}

export interface GrandPrix {
  setup: GrandPrixSetup;
  isFinal: boolean;
  /** The races that are on now. Of the finals, the first is for the top places. */
  heats: Heat[];
  /** Since the last of them ended. */
  restTicks: number;
}

export interface Placing {
  /** Among all seats, from 1. */
  position: number;
  /** It got over the start line. */
  hasStarted: boolean;
  /** In its last race. Null where it did not finish the race, or a lap. */
  timeMs: number | null;
  bestLapMs: number | null;
}

const RESULT_TICKS = GRAND_PRIX.resultSeconds * TICK_RATE;

const heatLaps = ({ laps }: Pick<GrandPrixSetup, "laps">): number => Math.max(1, laps - 1);

/** As few races as will hold them, as equal as can be, with the first seats in the first. */
function divide(setup: GrandPrixSetup, seats: readonly number[], isFinal: boolean): Heat[] {
  const count = Math.ceil(seats.length / RACING.mostCars);
  const [laps, { graceSeconds, botSkill }] = [isFinal ? setup.laps : heatLaps(setup), GRAND_PRIX];
  const startOf = (heat: number): number => Math.ceil((heat * seats.length) / count);
  return range(count).map((heat) => {
    const own = seats.slice(startOf(heat), startOf(heat + 1));
    const cars = own.map(() => ({ figures: HOUSE_CAR, skill: botSkill }));
    return {
      seats: own,
      race: newRace({ design: setup.design, laps, seed: setup.seed + heat, cars, graceSeconds }),
    };
  });
}

/** Finals count one after another. In heats, equal places are ordered by time, or by how far they got. */
function rankingOf({ heats, isFinal }: GrandPrix): number[] {
  const rows = heats.flatMap(({ seats, race }, heat) =>
    race.cars.map((car, at) => ({
      seat: must(seats[at]),
      heat: isFinal ? heat : 0,
      place: car.place,
      timeMs: finishOf(race, car) ?? 1e9 - car.progress,
    })),
  );
  return rows
    .sort((a, b) => a.heat - b.heat || a.place - b.place || a.timeMs - b.timeMs)
    .map(({ seat }) => seat);
}

/** Which heat a seat is in, and which of its cars it drives. */
export function whereIs({ heats }: GrandPrix, seat: number): { heat: number; car: number } {
  const heat = heats.findIndex(({ seats }) => seats.includes(seat));
  return { heat, car: heats[heat]?.seats.indexOf(seat) ?? -1 };
}

function carOf(state: GrandPrix, seat: number): [race: RaceState, index: number] {
  const { heat, car } = whereIs(state, seat);
  return [must(state.heats[heat]).race, car];
}

/** A player is told of their own heat alone, so what a phone receives does not grow with the room. */
function syncWorld(state: GrandPrix, wire: Wire, seat: number | undefined): void {
  const isFinal = wire.layout(Number(state.isFinal)) === 1;
  if (isFinal !== state.isFinal) {
    const unknown = state.heats.flatMap(({ seats }) => seats.map(() => -1));
    Object.assign(state, { isFinal, heats: divide(state.setup, unknown, isFinal) });
  }
  state.restTicks = wire.number(state.restTicks, TICK_RATE / 2);
  const shown =
    seat === undefined ? state.heats : [must(state.heats[wire.layout(whereIs(state, seat).heat)])];
  for (const heat of shown) {
    heat.seats = heat.seats.map((each) => wire.number(each));
    syncRace(heat.race, wire);
  }
}

export const grandPrix: LiveGame<GrandPrixSetup, GrandPrix, Placing[]> = {
  id: "racer-grand-prix",
  version: GRAND_PRIX.version * 100 + RACING.version,
  ticksPerSecond: TICK_RATE,
  controls: RACE_CONTROLS,
  init(setup, seats) {
    const isFinal = seats <= RACING.mostCars;
    const drawn = shuffled(range(seats), seededRandom(setup.seed));
    return { setup, isFinal, heats: divide(setup, drawn, isFinal), restTicks: 0 };
  },
  step(state, inputs) {
    const running = state.heats.filter(({ seats, race }) =>
      stepRace(
        race,
        seats.map((seat) => toControls(must(inputs[seat]))),
      ),
    );
    if (running.length > 0 || ++state.restTicks < RESULT_TICKS || state.isFinal) return;
    Object.assign(state, { heats: divide(state.setup, rankingOf(state), true), isFinal: true, restTicks: 0 });
  },
  isOver: ({ isFinal, restTicks }) => isFinal && restTicks >= RESULT_TICKS,
  longest: (setup, seats) =>
    longestTicks(setup) +
    RESULT_TICKS +
    (seats > RACING.mostCars ? longestTicks({ laps: heatLaps(setup) }) + RESULT_TICKS : 0),
  outcome(state) {
    const ranking = rankingOf(state);
    return range(ranking.length).map((seat) => {
      const [race, index] = carOf(state, seat);
      const { timeMs, lapsMs } = must(resultsOf(race)[index]);
      return {
        position: ranking.indexOf(seat) + 1,
        hasStarted: must(race.cars[index]).gates >= 0 || (state.isFinal && state.heats.length > 1),
        timeMs,
        bestLapMs: lapsMs.length > 0 ? Math.min(...lapsMs) : null,
      };
    });
  },
  bot(state, seat) {
    const [race, index] = carOf(state, seat);
    const [[steer, pedals], { vx, vy }] = [botControls(race, index), must(race.cars[index]).motion];
    const { standIn, step } = GRAND_PRIX.botSpeed;
    const isLifting =
      pedals === GAS && lengthOf(vx, vy) > standIn + step * Math.max(0, seat - state.setup.players);
    return [steer, isLifting ? 0 : pedals];
  },
  syncWorld,
  syncPlayer(state, wire, seat) {
    const [race, index] = carOf(state, seat);
    syncOwnCar(race, wire, index);
  },
  predict(state, seat, controls) {
    const [race, index] = carOf(state, seat);
    if (!isRaceOver(race)) predictCar(race, index, toControls(controls));
  },
};
