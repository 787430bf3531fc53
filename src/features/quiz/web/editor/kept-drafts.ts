// What the server has not confirmed waits in the browser, apart for each tab.
import { isOwn, type Owned, withStorage } from "#platform/public/client.ts";
import type { QuizDraft } from "./draft.ts";

const PREFIX = "pitstop.quiz-draft.";

export interface Unsaved {
  /** What the server is known to have had. */
  base: QuizDraft;
  /** A save that has had no answer, and so may have arrived. */
  sent?: QuizDraft;
  draft: QuizDraft;
}

export function newKeptName(quizId: string): string {
  return `${PREFIX}${quizId}.${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

/** Whether the browser took it. */
export function keep(name: string, unsaved: Unsaved & Owned): boolean {
  const write = (storage: Storage): true => {
    storage.setItem(name, JSON.stringify(unsaved));
    return true;
  };
  return withStorage("local", write) ?? false;
}

export function dropKept(name: string): void {
  withStorage("local", (storage) => storage.removeItem(name));
}

export function keptDrafts(quizId: string): (Unsaved & { name: string })[] {
  const names = withStorage("local", Object.keys)?.filter((name) => name.startsWith(`${PREFIX}${quizId}.`));
  return (names ?? []).flatMap((name) => {
    const kept = withStorage("local", (storage): Unsaved & Owned => JSON.parse(storage.getItem(name) ?? ""));
    return kept && isOwn(kept) ? { ...kept, name } : [];
  });
}
