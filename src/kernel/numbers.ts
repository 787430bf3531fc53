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
