// Checks a quiz as it was sent. A large one is checked in a worker, so this imports nothing of the server.
import type { z } from "zod";
import type { BodyFault } from "#kernel/large-body.ts";
import { msg, type Text } from "#kernel/messages.ts";
import { parseInput, Refusal } from "#platform/public/tasks.ts";
import { type NewQuiz, newQuiz, type QuizEdit, quizEdit } from "./contract.ts";
import { lacksOf } from "./rules/questions.ts";

const MOST_NAMED = 20;

export type Checked<Value> = { value: Value } | { fault: BodyFault };

/** The cleaned input, or a message for each bad field. */
export function check<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { value: Value } | { fault: Record<string, Text> } {
  try {
    return { value: parseInput(schema, input) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.details.fields ?? {} };
    throw error;
  }
}

function naming(faults: [path: string, message: Text][]): { fault: BodyFault } {
  const named = faults.slice(0, MOST_NAMED).map(([path, message]) => {
    const index = /^questions\.(\d+)/.exec(path)?.[1];
    return [path, index ? [msg("Question {number}:", { number: Number(index) + 1 }), message] : message];
  });
  return { fault: Object.fromEntries(named) };
}

function readForm<Form extends Partial<NewQuiz>>(schema: z.ZodType<Form>, bytes: Uint8Array): Checked<Form> {
  let input: unknown;
  try {
    input = JSON.parse(new TextDecoder().decode(bytes).trim() || "{}");
  } catch {
    return { fault: "not-json" };
  }
  const checked = check(schema, input);
  if ("fault" in checked) return naming(Object.entries(checked.fault));
  const { questions = [], draft } = checked.value;
  const lacks = questions.flatMap((question, at) =>
    lacksOf(question).map(({ field, message }): [string, Text] => [`questions.${at}.${field}`, message]),
  );
  return draft || lacks.length === 0 ? checked : naming(lacks);
}

export function readNewQuiz(bytes: Uint8Array): Checked<NewQuiz> {
  return readForm(newQuiz, bytes);
}

export function readQuizEdit(bytes: Uint8Array): Checked<QuizEdit> {
  return readForm(quizEdit, bytes);
}
