export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** 0, 1, 2 and so on, up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

export function isWholeBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** Unlike `Math.hypot`, it gives the same in every engine, so replays depend on it staying as it is. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
