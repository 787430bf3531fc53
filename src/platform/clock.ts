export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back at that time, unless the function that it gives is called first. */
  at(time: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
};

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function isoDate(time: number): string {
  return new Date(time).toISOString();
}
