import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { Settings } from "../settings.ts";
import { httpRefusal, withWait } from "./refusal.ts";

export interface Allowance {
  times: number;
  perSeconds: number;
}

/** Counts one use for this account or address, and refuses the one that is too many. */
export type RateLimit = (key: string) => Promise<void>;

export function scaled(times: number, { RATE_LIMIT_SCALE }: Settings): number {
  return Math.ceil(times * RATE_LIMIT_SCALE);
}

/** Counts in this process's memory: these limits guard the process, and may start afresh with it. */
export function createRateLimit({ times, perSeconds }: Allowance, settings: Settings): RateLimit {
  const limiter = new RateLimiterMemory({ points: scaled(times, settings), duration: perSeconds });
  return async (key) => {
    try {
      await limiter.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      throw withWait(httpRefusal("http/too-fast"), error.msBeforeNext);
    }
  };
}
