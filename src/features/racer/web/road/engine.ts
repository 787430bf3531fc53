// The note of an engine with a gearbox, as numbers. The rules know no gears: they are only heard.

/** In metres a second: where each gear runs out. */
const GEARS = [11, 19, 28, 38, 50, 75];
/** A gear is kept until the speed is this far below its range, so that the note does not flutter between two. */
const RELUCTANCE = 2;
const IDLE = 0.28;

export function gearAt(speed: number, held: number): number {
  const wanted = (at: number): number => GEARS.filter((top) => at > top).length;
  return Math.min(GEARS.length - 1, Math.max(wanted(speed), Math.min(held, wanted(speed + RELUCTANCE))));
}

/** As a share of the red line. Each gear ends a little higher than the last, so that speed is heard too. */
export function revsAt(speed: number, gear: number): number {
  return IDLE + (0.62 + gear * 0.04) * (speed / (GEARS[gear] ?? speed)) ** 1.5;
}
