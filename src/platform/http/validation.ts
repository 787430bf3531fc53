import type { z } from "zod";
import { type Message, msg, type Text } from "#kernel/messages.ts";
import { inEnglish } from "../languages/translator.ts";
import { Refusal } from "./refusal.ts";

/** A bad list of a thousand items needs no thousand messages. */
const MAX_FIELDS_NAMED = 20;

const schemaErrors = new Map<string, Message>();

/**
 * A message with values, as the string that zod takes. It is remembered for good, so its values are fixed limits.
 * A check that quotes the input adds its issue with `params: { text }`.
 */
export function schemaError(message: Message): string {
  const english = inEnglish(message);
  schemaErrors.set(english, message);
  return english;
}

function wrongType(name: string | Message, expected: string): Message {
  return msg(
    "{name} must be {expected, select, string {text} number {a number} int {a whole number} boolean {true or false} array {a list} object {an object} other {{expected}}}.",
    { name, expected },
  );
}

function tooSmall(name: string | Message, origin: string, limit: string): Message {
  if (origin === "string") return msg("{name} must have at least {limit} characters.", { name, limit });
  if (origin === "array") return msg("{name} must have at least {limit} items.", { name, limit });
  return msg("{name} must be at least {limit}.", { name, limit });
}

function tooBig(name: string | Message, origin: string, limit: string): Message {
  if (origin === "string") return msg("{name} must have at most {limit} characters.", { name, limit });
  if (origin === "array") return msg("{name} must have at most {limit} items.", { name, limit });
  return msg("{name} must be at most {limit}.", { name, limit });
}

/** Words for the issues that a schema has no sentence of its own for. */
function describe(issue: z.core.$ZodRawIssue): Message {
  const name = issue.path?.findLast((step) => typeof step === "string") ?? msg("The body", {});
  if (issue.input === undefined) return msg("{name} is required.", { name });
  switch (issue.code) {
    case "invalid_type":
      return wrongType(name, issue.expected);
    case "invalid_value":
      return msg("{name} must be one of {choices}.", { name, choices: issue.values.join(", ") });
    case "unrecognized_keys": {
      const keys = issue.keys.slice(0, 3).map((key) => key.slice(0, 40));
      return msg("{name} cannot have {keys}.", { name, keys: keys.join(", ") });
    }
    case "too_small":
      return tooSmall(name, issue.origin, String(issue.minimum));
    case "too_big":
      return tooBig(name, issue.origin, String(issue.maximum));
    default:
      return msg("{name} is not valid.", { name });
  }
}

/** The input as the schema cleans it, or a message for each bad field. */
export function checkInput<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
): { data: Output } | { fields: Record<string, Text> } {
  const described: Message[] = [];
  // An issue's message is a string, so it holds the place of ours.
  const result = schema.safeParse(input, { error: (issue) => `#${described.push(describe(issue)) - 1}` });
  if (result.success) return { data: result.data };
  const fields: Record<string, Text> = {};
  for (const issue of result.error.issues.slice(0, MAX_FIELDS_NAMED)) {
    const { path, message } = issue;
    const own: Text | undefined = issue.code === "custom" ? issue.params?.text : undefined;
    const ours = message.startsWith("#") ? described[Number(message.slice(1))] : schemaErrors.get(message);
    fields[path.join(".") || "body"] ??= own ?? ours ?? message;
  }
  return { fields };
}

/** The same, but a bad field is thrown as a refusal. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const checked = checkInput(schema, input);
  if ("fields" in checked) throw badInput(checked.fields);
  return checked.data;
}

export function badInput(fields: Record<string, Text>): Refusal {
  return new Refusal(400, "http/bad-input", Object.values(fields).slice(0, 3), { fields });
}
