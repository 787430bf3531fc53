// Saves a quiz as it is typed. It goes on after its page is left, until the server has everything.

import { ApiError, api, call, isOwn, ownership, pauseForChange, refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import { imageIdsOf } from "../../rules/questions.ts";
import { readQuiz } from "../queries.ts";
import { untitled } from "../words.ts";
import {
  blankAfter,
  type Content,
  contentOf,
  fingerprint,
  newItem,
  type QuizDraft,
  savedDraft,
} from "./draft.ts";
import { dropKept, keep, keptDrafts, newKeptName, type Unsaved } from "./kept-drafts.ts";
import { identify, type Merged, merge } from "./merge.ts";

const SAVE_EVERY = SECOND;
const RETRY_EVERY = 5 * SECOND;

export type Stored = Content & { version: number };

export interface EditorState {
  draft: QuizDraft;
  isSaved: boolean;
  /** Whether what is unsaved would outlast this tab. */
  isKept: boolean;
  /** Why the last save failed. */
  failure?: Error;
  /** What a merge or a refusal did to the draft. */
  notice?: string;
}

export async function readStored(id: string): Promise<Stored & { isOwn: boolean }> {
  const { title, questions = [], version, source } = await readQuiz(id);
  return { title, questions, version, isOwn: source === "own" };
}

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** Sending the same again would not help. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && [400, 404, 409, 413].includes(error.status);
}

function isAt(draft: QuizDraft, { title, questions }: Content): boolean {
  return fingerprint(contentOf(draft)) === fingerprint({ title, questions });
}

function rebase({ base, sent, draft }: Unsaved, stored: Content): Merged {
  return merge(sent && isAt(sent, stored) ? sent : base, draft, stored);
}

function noticeOf({ doubled, otherTitle }: Merged): string | undefined {
  const notes = [
    doubled > 0 &&
      t(
        "{count, plural, one {# question} other {# questions}} also changed in another window. Both versions are kept, one after the other.",
        { count: doubled },
      ),
    otherTitle && t("Another window named this quiz “{title}”.", { title: otherTitle }),
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}

function withAQuestion(draft: QuizDraft): QuizDraft {
  return draft.items.length > 0 ? draft : { ...draft, items: [newItem(blankAfter())] };
}

/** Those that are still at work, so that a page that is opened again goes on with the same one. */
const working = new Map<string, Autosave>();

export class Autosave {
  state: EditorState;
  readonly #id: string;
  readonly #name: string;
  readonly #owner = ownership();
  readonly #listeners = new Set<() => void>();
  /** The kept drafts that it took over. They stay until it has kept or saved their text. */
  readonly #adopted: string[] = [];
  #version: number;
  #base: QuizDraft;
  #sent?: QuizDraft;
  #run?: Promise<void>;

  static of(id: string, stored: Stored): Autosave {
    const found = working.get(id);
    return found && isOwn(found.#owner) ? found : new Autosave(id, stored);
  }

  /** It changes nothing outside itself until `start`. */
  private constructor(id: string, stored: Stored) {
    let content: Content = stored;
    let notice: string | undefined;
    for (const kept of keptDrafts(id)) {
      const merged = rebase(kept, content);
      content = contentOf(merged.draft);
      notice ??= noticeOf(merged);
      this.#adopted.push(kept.name);
    }
    const title = content.title === untitled() ? "" : content.title;
    const draft = withAQuestion({ title, items: content.questions.map(newItem) });
    this.#id = id;
    this.#name = newKeptName(id);
    this.#version = stored.version;
    this.#base = { title: stored.title, items: identify(stored.questions, draft.items) };
    this.state = { draft, notice, isSaved: isAt(draft, stored), isKept: true };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  start(): void {
    this.#update({});
  }

  edit(change: (draft: QuizDraft) => QuizDraft): void {
    const { draft, failure } = this.state;
    const isWorthATry = isRefusal(failure) && !isGone(failure);
    this.#update({ draft: change(draft), failure: isWorthATry ? undefined : failure });
  }

  dismissNotice(): void {
    this.#update({ notice: undefined });
  }

  /** Takes in what the server has now. A save that is under way finds that out by itself. */
  follow(stored: Stored): void {
    if (!this.#run && stored.version > this.#version) this.#mergeIn(stored);
  }

  /** Ends once the server has everything, and fails as soon as a save does. */
  whenSaved(): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const { isSaved, failure } = this.state;
        if (!isSaved && !failure) return;
        stop();
        if (isSaved) resolve();
        else reject(failure);
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** For when its text has been saved as another quiz. */
  discard(): void {
    dropKept(this.#name);
  }

  #update(change: Partial<EditorState>): void {
    const state = { ...this.state, ...change };
    const draft = withAQuestion(state.draft);
    const isSaved = !this.#sent && isAt(draft, contentOf(this.#base));
    if (isSaved) dropKept(this.#name);
    const isKept = isSaved || keep(this.#name, { ...this.#owner, base: this.#base, sent: this.#sent, draft });
    if (isKept) for (const name of this.#adopted.splice(0)) dropKept(name);
    this.state = { ...state, draft, isSaved, isKept, failure: isSaved ? undefined : state.failure };
    if (this.#isDue()) this.#run ??= this.#saveAll();
    for (const listener of [...this.#listeners]) listener();
  }

  #isDue(): boolean {
    return !this.state.isSaved && !isRefusal(this.state.failure) && isOwn(this.#owner);
  }

  #mergeIn(stored: Stored): void {
    const merged = rebase({ base: this.#base, sent: this.#sent, draft: this.state.draft }, stored);
    [this.#version, this.#base, this.#sent] = [stored.version, merged.base, undefined];
    this.#update({ draft: merged.draft, failure: undefined, notice: noticeOf(merged) ?? this.state.notice });
  }

  async #saveAll(): Promise<void> {
    working.set(this.#id, this);
    do {
      await pauseForChange(this.state.failure ? RETRY_EVERY : SAVE_EVERY);
      if (this.#isDue()) await this.#save().catch((failure) => this.#fail(failure));
    } while (this.#isDue());
    this.#run = undefined;
    working.delete(this.#id);
    refresh("quizzes");
  }

  /** An unanswered save is repeated as it was, so that only one text may or may not have arrived. */
  async #save(): Promise<void> {
    const sent = this.#sent ?? savedDraft(this.state.draft);
    this.#sent = sent;
    this.#update({});
    try {
      const body = { ...contentOf(sent), version: this.#version, draft: true };
      const { version } = await call(
        api.PUT("/api/quizzes/{id}", { params: { path: { id: this.#id } }, body }),
      );
      [this.#version, this.#base, this.#sent] = [version, sent, undefined];
      this.#update({ failure: undefined });
    } catch (error) {
      if (!(error instanceof ApiError && error.reply.code === "quiz/stale-version")) throw error;
      this.#mergeIn(await readStored(this.#id));
    }
  }

  #fail(failure: Error): void {
    if (isRefusal(failure)) this.#sent = undefined;
    // An upload that no quiz took up expires, and must not keep the text from being saved.
    const known = imageIdsOf(contentOf(this.#base).questions);
    const { draft } = this.state;
    const items = draft.items.map((item) => {
      const { imageId } = item.question;
      return !imageId || known.includes(imageId)
        ? item
        : { ...item, question: { ...item.question, imageId: undefined } };
    });
    const hasExpired = isRefusal(failure) && failure.reply.code === "images/not-yours";
    if (hasExpired && items.some((item, at) => item !== draft.items[at]))
      this.#update({
        draft: { ...draft, items },
        failure: undefined,
        notice: t("Pictures that had not been saved have expired. Add them again."),
      });
    else this.#update({ failure });
  }
}
