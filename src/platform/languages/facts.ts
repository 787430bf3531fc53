// What is stored in place of a sentence, so that each reader gets it in their own language.
import type { Text, Values } from "#kernel/messages.ts";

export interface Fact {
  /** It is stored, so it never changes, and its sentence may. */
  code: string;
  values: Values;
}

const sentences = new Map<string, string>();

/** Takes a table of codes with their sentences, and gives the function that states one. */
export function defineFacts<Code extends string>(
  table: Record<Code, string>,
): (code: Code, values?: Fact["values"]) => Fact {
  for (const [code, sentence] of Object.entries<string>(table)) sentences.set(code, sentence);
  return (code, values = {}) => ({ code, values });
}

/** A row from before facts were stored keeps its words. */
export function textOf(stored: Fact | string): Text {
  return typeof stored === "string"
    ? stored
    : { id: sentences.get(stored.code) ?? stored.code, values: stored.values };
}
