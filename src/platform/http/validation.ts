import type { z } from "zod";
import { Refusal } from "./refusal.ts";

/** A bad list of a thousand items needs no thousand messages. */
const MAX_FIELDS_NAMED = 20;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** Words for the issues that a schema has no sentence of its own for. */
function describe(issue: z.core.$ZodRawIssue): string {
  const name = issue.path?.findLast((step) => typeof step === "string") ?? "The body";
  const unit = { string: " characters", array: " items" }[String(issue.origin)] ?? "";
  const verb = unit ? "have" : "be";
  if (issue.input === undefined) return `${name} is required.`;
  switch (issue.code) {
    case "invalid_type":
      return `${name} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case "invalid_value":
      return `${name} must be one of ${issue.values.join(", ")}.`;
    case "unrecognized_keys":
      return `${name} cannot have ${issue.keys
        .slice(0, 3)
        .map((key) => key.slice(0, 40))
        .join(", ")}.`;
    case "too_small":
      return `${name} must ${verb} at least ${issue.minimum}${unit}.`;
    case "too_big":
      return `${name} must ${verb} at most ${issue.maximum}${unit}.`;
    default:
      return `${name} is not valid.`;
  }
}

/** The input as the schema cleans it, or a refusal with a message for each bad field. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, { error: describe });
  if (result.success) return result.data;
  const fields: Record<string, string> = {};
  for (const { path, message } of result.error.issues.slice(0, MAX_FIELDS_NAMED)) {
    fields[path.join(".") || "body"] ??= message;
  }
  throw badInput(fields);
}

export function badInput(fields: Record<string, string>): Refusal {
  return new Refusal(400, "http/bad-input", Object.values(fields).slice(0, 3).join(" "), { fields });
}
