import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** Users' text goes into a line's fields, which are escaped, and never into its message. */
export function createLog({ LOG_LEVEL: level }: Settings): Log {
  if (!process.stdout.isTTY) return pino({ level });
  return pino({ level }, pretty({ ignore: "pid,hostname", singleLine: true, sync: true }));
}
