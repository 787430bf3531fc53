import type { Message } from "./messages.ts";

/** What a rule answers: a value, or the named reason why not. */
export type Result<Value, Reason extends string | Message> =
  { ok: true; value: Value } | { ok: false; reason: Reason };

export function ok(): Result<void, never>;
export function ok<Value>(value: Value): Result<Value, never>;
export function ok<Value>(value?: Value): Result<Value | undefined, never> {
  return { ok: true, value };
}

export function refuse<Reason extends string | Message>(reason: Reason): Result<never, Reason> {
  return { ok: false, reason };
}
