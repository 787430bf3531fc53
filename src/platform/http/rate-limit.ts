import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { type Message, msg } from "#kernel/messages.ts";
import type { Settings } from "../settings.ts";
import { httpRefusal, Refusal, withWait } from "./refusal.ts";

export interface Allowance {
  times: number;
  perSeconds: number;
}

/** Counts one use for this account or address, and refuses the one that is too many. */
export type RateLimit = (key: string) => Promise<void>;

export function scaled(times: number, { RATE_LIMIT_SCALE }: Settings): number {
  return Math.ceil(times * RATE_LIMIT_SCALE);
}

function limitOf(times: number, seconds: number): Message {
  return seconds % 60 === 0
    ? msg("The limit is {times, number} in {minutes, plural, one {a minute} other {# minutes}}.", {
        times,
        minutes: seconds / 60,
      })
    : msg("The limit is {times, number} in {seconds, plural, one {a second} other {# seconds}}.", {
        times,
        seconds,
      });
}

/** Counts in this process's memory: these limits guard the process, and may start afresh with it. */
export function createRateLimit({ times, perSeconds }: Allowance, settings: Settings): RateLimit {
  const points = scaled(times, settings);
  const limiter = new RateLimiterMemory({ points, duration: perSeconds });
  return async (key) => {
    try {
      await limiter.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const { status, code, text } = httpRefusal("http/too-fast");
      throw withWait(new Refusal(status, code, [text, limitOf(points, perSeconds)]), error.msBeforeNext);
    }
  };
}
