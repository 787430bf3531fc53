import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** JSON leaves these as they are, and a terminal would obey them. */
const UNESCAPED = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Users' text goes into a line's fields, which are escaped, and never into its message. */
export function createLog({ LOG_LEVEL: level }: Settings): Log {
  const options = { level, hooks: { streamWrite: (line: string) => line.replace(UNESCAPED, "\ufffd") } };
  if (!process.stdout.isTTY) return pino(options);
  return pino(options, pretty({ ignore: "pid,hostname", singleLine: true, sync: true }));
}
