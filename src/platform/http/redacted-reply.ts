// Takes a deleted person out of a reply that was saved for someone else. The reply keeps its shape.
import { redact } from "#kernel/redact.ts";

/** Fields that hold a name and nothing else, such as `username` and `hostName`. */
const NAME_FIELD = /name$|^email$|^creator$/i;
/** Fields in which staff write about a person. */
const NOTE_FIELD = /^(label|reason)$/;

export interface Person {
  id: string;
  /** Usernames, names and addresses. */
  names: readonly string[];
}

/** A reply that names the person has all the pieces of one of these. Most have the id. */
export function tracesOf({ id, names }: Person): string[][] {
  const written = names.map((name) => JSON.stringify(name));
  return [[id], ...written.flatMap((name) => [[`:${name}`], ['"label":', name.slice(1, -1)]])];
}

/** What stands beside the id. These are the names of that moment, which may have changed since. */
function namesBeside(id: string, value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const fields: [string, unknown][] = Object.entries(value);
  const roles = fields.flatMap(([key, each]) => (each === id ? key.replace(/^(user)?id$|id$/i, "") : []));
  return fields.flatMap(([key, each]) => {
    if (typeof each !== "string") return namesBeside(id, each);
    return NAME_FIELD.test(key) && roles.some((role) => key.startsWith(role)) ? each : [];
  });
}

export function redactReply(body: string, person: Person, replacement: string): string {
  const reply: unknown = JSON.parse(body);
  const names = [...person.names, ...namesBeside(person.id, reply)].filter(Boolean);
  return JSON.stringify(reply, (key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (NAME_FIELD.test(key) && names.includes(value)) return replacement;
    return (NOTE_FIELD.test(key) ? redact(value, names, replacement) : value).replaceAll(person.id, "");
  });
}
