import { mapValues } from "es-toolkit";
import { msg, type Text } from "#kernel/messages.ts";
import type { Result } from "#kernel/result.ts";
import { HOUR, MINUTE, SECOND } from "../clock.ts";
import { inEnglish, type Translator } from "../languages/translator.ts";

export interface RefusalDetails {
  /** A message for each bad field. */
  fields?: Record<string, Text>;
  /** Seconds; sent as `Retry-After`. */
  retryAfter?: number;
  /** More fields for the reply. The route's error schema must name them. */
  extra?: object;
}

/** A "no" that the caller can act on, as opposed to a fault. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly text: Text,
    readonly details: RefusalDetails = {},
  ) {
    super(inEnglish(text));
  }

  /** The reply, in its reader's language. */
  toReply({ t }: Translator): { error: string; code: string; fields?: Record<string, string> } {
    const { fields } = this.details;
    return { error: t(this.text), code: this.code, fields: fields && mapValues(fields, (text) => t(text)) };
  }
}

function tryAgainIn(ms: number): Text {
  const inUnitsOf = (length: number): { count: number } => ({ count: Math.ceil(ms / length) || 1 });
  if (ms > 2 * HOUR)
    return msg("Try again in {count, plural, one {# hour} other {# hours}}.", inUnitsOf(HOUR));
  if (ms > MINUTE)
    return msg("Try again in {count, plural, one {# minute} other {# minutes}}.", inUnitsOf(MINUTE));
  return msg("Try again in {count, plural, one {# second} other {# seconds}}.", inUnitsOf(SECOND));
}

/** Adds how long to wait, in words and as `Retry-After`. */
export function withWait({ status, code, text }: Refusal, ms: number): Refusal {
  return new Refusal(status, code, [text, tryAgainIn(ms)], { retryAfter: Math.ceil(ms / SECOND) || 1 });
}

interface Refusals<Code extends string> {
  refusal(code: Code, details?: RefusalDetails): Refusal;
  /** The value of a rule's result, or its reason thrown as a refusal. */
  orThrow<Value>(result: Result<Value, Code>): Value;
}

/** Each part keeps one table of its codes, with the status and the sentence for each. */
export function defineRefusals<Code extends string>(
  table: Record<Code, readonly [status: number, sentence: Text]>,
): Refusals<Code> {
  function refusal(code: Code, details?: RefusalDetails): Refusal {
    const [status, sentence] = table[code];
    return new Refusal(status, code, sentence, details);
  }
  return {
    refusal,
    orThrow(result) {
      if (!result.ok) throw refusal(result.reason);
      return result.value;
    },
  };
}

export const { refusal: httpRefusal } = defineRefusals({
  "http/not-json": [400, "The body of the request is not valid JSON."],
  "http/malformed": [400, "The request is malformed."],
  "http/key-too-long": [400, "An Idempotency-Key has at most 200 characters."],
  "auth/not-logged-in": [401, "Log in first."],
  "auth/private-site": [401, "This site is for its members. Log in first."],
  "auth/members-only": [403, "This needs an account. Sign up, and you keep your games."],
  "auth/not-allowed": [403, "Your account is not allowed to do this."],
  "http/foreign-origin": [
    403,
    "This request seems to come from another site, and was refused. If Pitstop is behind a proxy, its host must set PUBLIC_URL to the address that players use.",
  ],
  "http/not-found": [404, "There is nothing at this address. /docs lists every route."],
  "auth/other-user": [
    409,
    "This page was opened for another account than the one now logged in, so nothing was changed. Reload the page.",
  ],
  "http/key-reused": [
    422,
    "That Idempotency-Key was used for another request. Give each request a key of its own.",
  ],
  "http/too-fast": [429, "That was too much too fast."],
  "http/headers-too-large": [
    431,
    "The address and the headers are over 16 KB. Clearing this site's cookies may help.",
  ],
  "http/fault": [500, "Something went wrong on the server. Try again."],
  // With this status, the page keeps what it could not send.
  "http/outdated-page": [503, "The site has been updated. Reload this page."],
  "workers/busy": [503, "The server has too much to work out right now. Try again in a moment."],
  "store/disk-full": [
    503,
    "The database's disk is full, or refuses writes. Nothing can be saved until it has room.",
  ],
  "store/unavailable": [503, "The database is not available right now. Try again in a moment."],
});
