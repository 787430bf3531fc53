// Metres and seconds. A stored race is its inputs, so any change in this folder needs a new `version`.
import { TICK_RATE } from "../driving/tuning.ts";

/** Added to `pedals`, it has the car accelerate and brake by itself, and helps it to stay on the road. */
export const ASSIST = 4;

/** The cars wait on the grid until this tick. */
export const START_TICK = 3 * TICK_RATE;

/** Faster than any car. */
export const NO_LIMIT = 100;

export const RACING = {
  version: 1,
  mostCars: 12,
  /** The race ends this long after the winner's finish, and at the latest after so long for each lap. */
  graceSeconds: 45,
  longestLapSeconds: 90,
  /** Two columns, each car this far behind the last. `aside` is a share of the way to the road's edge. */
  grid: { first: 5, apart: 4.5, aside: 0.42 },
  /** A car meets another as a line of twice `half`, thickened by `radius`. */
  body: { half: 1.25, radius: 1 },
  contact: {
    /** The share of the closing speed that the car which is hit takes, and the most that it takes. */
    shove: 0.2,
    mostShove: 1.5,
    /** The share that the car which hits bounces back with, and the share that it loses of its speed ahead. */
    bounce: 0.15,
    loss: 0.35,
    /** How far overlapping cars are moved apart in a tick. */
    mostParting: 0.25,
    /** A car that hits at this closing speed loses power for a while, and touches nobody meanwhile. */
    ramming: { from: 6, seconds: 1.2, topSpeed: 0.75 },
    /** A car that goes slower than this along the road touches nobody, so it cannot block it. */
    ghostBelow: 7,
  },
  /** Behind a car, within `reach` and `width`, a tow builds up. In full it adds these shares. */
  slipstream: {
    reach: 30,
    width: 2.6,
    slowest: 18,
    buildSeconds: 0.7,
    fadeSeconds: 1.1,
    topSpeed: 0.1,
    thrust: 0.12,
  },
  /** Points for each metre a second above `from`. The car that is hit takes the `victim`'s share. */
  damage: { from: 3, wall: 0.1, contact: 0.15, victim: 0.25 },
  /** Each pair is for a skill of 0 and of 1. `daring` is the share of the grip that it trusts. */
  bot: {
    daring: [0.55, 1.08],
    topSpeed: [0.8, 1.3],
    line: [0.3, 1],
    wander: [2.4, 0.4],
    misjudging: [0.1, 0.02],
  },
  /** `steering` is the share of full lock that they give, and `slowing` the share of speed that overruling comes to cost. */
  assists: {
    daring: 0.9,
    lookSeconds: 0.4,
    steering: 0.8,
    overruling: { from: 0.06, buildSeconds: 1.1, fadeSeconds: 0.5, slowing: 0.55 },
  },
} as const;
