// Chooses what a spectator sees, as television would, and notices what is worth saying.
import { minBy } from "es-toolkit";
import { must } from "#kernel/must.ts";
import { courseOf, finishOf, gapMs, orderOf, type RaceState, raceMs } from "../../rules/racing/state.ts";

/** A fight costs its gap in milliseconds, plus these. The cheapest is shown. */
const COSTS = { perPlace: 70, perBot: 500, minor: 4000, sameHeatAgain: 600, worthACut: 250 };
/** In milliseconds, but for `runIn`: the last share of a lap, in which the camera is with whoever is about to win. */
const TIMING = { leastShot: 5000, longestShot: 11_000, afterLine: 2000, settling: 1500, runIn: 0.12 };

export interface Heat {
  race: RaceState;
  /** In the order of its cars. */
  entrants: readonly { isBot?: boolean }[];
  /** It is run beside a race that matters more. */
  isMinor?: boolean;
  /** Where only so many of the first places may be shown with a name. */
  namedPlaces?: number;
}

export interface Fight {
  heat: number;
  /** The one that the camera follows, and the one that it is after. */
  car: number;
  ahead?: number;
}

export type News =
  | { kind: "overtake"; heat: number; car: number; passed: number; place: number }
  | { kind: "win"; heat: number; car: number };

function fightsOf(
  { race, entrants, isMinor, namedPlaces }: Heat,
  heat: number,
): (Fight & { cost: number })[] {
  const order = orderOf(race).slice(0, namedPlaces);
  const lap = courseOf(race).segments.length;
  return order.flatMap((car, at) => {
    const [racer, ahead] = [must(race.cars[car]), order[at - 1]];
    if (finishOf(race, racer) !== undefined) return [];
    if (at === 0 && !isMinor && racer.progress > lap * (race.setup.laps - TIMING.runIn))
      return { heat, car, cost: -1e4 };
    const leader = race.cars[ahead ?? -1];
    const bots = [car, ahead ?? car].filter((each) => entrants[each]?.isBot).length;
    const cost = at * COSTS.perPlace + bots * COSTS.perBot + (isMinor ? COSTS.minor : 0);
    if (!leader || finishOf(race, leader) !== undefined) return { heat, car, cost: cost + 3000 };
    return { heat, car, ahead, cost: cost + gapMs(race, racer, leader) };
  });
}

/** Call `watch` about twice a second: cars that swap places and back in between have overtaken nobody. */
export class Director {
  fight: Fight = { heat: 0, car: 0 };
  /** Counts the changes of shot. */
  cuts = 0;
  private cutAt = 0;
  private places: number[][] = [];
  private readonly won = new Set<number>();

  /** Gives what has happened since the last call, the most notable first. */
  watch(heats: readonly Heat[]): News[] {
    const now = Math.max(...heats.map(({ race }) => raceMs(race)));
    this.choose(heats, now);
    const news = heats.flatMap((each, heat) => this.newsOf(each, heat));
    this.places = heats.map(({ race }) => race.cars.map(({ place }) => place));
    const weight = (each: News): number =>
      each.kind === "win" ? each.heat - 100 : each.place + (each.heat === this.fight.heat ? 0 : 100);
    return news.sort((a, b) => weight(a) - weight(b));
  }

  private choose(heats: readonly Heat[], now: number): void {
    const fights = heats.flatMap(fightsOf);
    const { heat, car } = this.fight;
    const current = fights.find((each) => each.heat === heat && each.car === car);
    const held = now - this.cutAt;
    const { race } = must(heats[heat]);
    const finish = finishOf(race, must(race.cars[car]));
    this.fight = current ?? { heat, car };
    if (finish !== undefined && now < finish + TIMING.afterLine) return;
    const isStale = held > TIMING.longestShot;
    const best = minBy(
      fights,
      (each) => each.cost + (isStale && each.heat === heat ? COSTS.sameHeatAgain : 0),
    );
    if (!best || (best === current && !isStale)) return;
    const isUrgent = !current || (best.cost < 0 && current.cost >= 0);
    const isBetter = held > TIMING.leastShot && best.cost < (current?.cost ?? 0) - COSTS.worthACut;
    if (!isUrgent && !isBetter && !isStale) return;
    [this.fight, this.cutAt] = [best, now];
    this.cuts++;
  }

  private newsOf({ race, namedPlaces = race.cars.length }: Heat, heat: number): News[] {
    const before = this.places[heat];
    if (!before || raceMs(race) < TIMING.settling) return [];
    return race.cars.flatMap((racer, car): News[] => {
      const { place } = racer;
      if (place === 1 && finishOf(race, racer) !== undefined && !this.won.has(heat)) {
        this.won.add(heat);
        return [{ kind: "win", heat, car }];
      }
      const passed = race.cars.findIndex(
        (other, at) => other.place === place + 1 && must(before[at]) < must(before[car]),
      );
      return passed < 0 || place >= namedPlaces ? [] : [{ kind: "overtake", heat, car, passed, place }];
    });
  }
}
