// The track that is being drawn. It waits in the browser's storage, for its owner alone, until it is published.
import { useEffect, useState } from "react";
import { seedOf } from "#kernel/text.ts";
import { isVisitor, ownerOf, ownership } from "#platform/public/client.ts";
import { DAY } from "#platform/public/shared.ts";
import { RunStore, type UnsentRun } from "#play/public/client.ts";
import type { InputRun } from "../../rules/driving/lap.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import { FIRST_LAYOUT, type Layout, type Road } from "../../rules/editor/layout.ts";

const MOST_UNDOS = 200;
/** For a draft that no account has claimed. */
const KEPT_FOR = 30 * DAY;

/** Its `inputs` are those of its `lap`. */
export interface Draft extends UnsentRun<InputRun> {
  name: string;
  layout: Layout;
  /** The maker's lap, and the road that it was driven on. */
  lap?: { roadKey: number; timeMs: number };
  /** 0 until something is changed, so that one who only looks stores nothing. */
  changedAt: number;
}

const drafts = new RunStore<Draft>("pitstop.racer.draft.");

/** Differs whenever a lap might play otherwise. */
export function keyOfRoad({ design: { outline, width, patches } }: Road): number {
  return seedOf(JSON.stringify([PHYSICS_VERSION, outline, width, patches]));
}

function openDraft(): Draft {
  for (const draft of drafts.all())
    if (isVisitor(ownerOf(draft)) && Date.now() - draft.changedAt > KEPT_FOR) drafts.remove(draft.id);
  const owned = ownership();
  const [latest] = drafts
    .all()
    .filter((draft) => ownerOf(draft) === ownerOf(owned))
    .sort((a, b) => b.changedAt - a.changedAt);
  const id = `${Date.now()}-${Math.floor(Math.random() * 1e6)}`;
  return latest ?? { ...owned, id, name: "", layout: FIRST_LAYOUT, inputs: [], changedAt: 0 };
}

interface History {
  draft: Draft;
  past: Layout[];
  future: Layout[];
  gesture?: string;
}

export interface DraftEditing {
  draft: Draft;
  /** Changes in a row that name the same `gesture`, such as one drag, are undone together. */
  edit(change: (layout: Layout) => Layout, gesture?: string): void;
  undo?(): void;
  redo?(): void;
  /** For what is not undone. */
  note(change: Partial<Pick<Draft, "name" | "lap" | "inputs">>): void;
  discard(): void;
}

export function useDraft(): DraftEditing {
  const [{ draft, past, future }, setHistory] = useState<History>(() => ({
    draft: openDraft(),
    past: [],
    future: [],
  }));
  useEffect(() => void (draft.changedAt > 0 && drafts.save(draft)), [draft]);

  const changed = (before: Draft, change: Partial<Draft>): Draft => ({
    ...before,
    ...change,
    changedAt: Date.now(),
  });
  const step = (from: "past" | "future", to: "past" | "future") => (): void =>
    setHistory((now) => {
      const layout = now[from].at(-1);
      if (!layout) return now;
      const moved = { [from]: now[from].slice(0, -1), [to]: [...now[to], now.draft.layout] };
      return { ...now, ...moved, draft: changed(now.draft, { layout }), gesture: undefined };
    });

  return {
    draft,
    edit: (change, gesture) =>
      setHistory((now) => {
        const layout = change(now.draft.layout);
        if (JSON.stringify(layout) === JSON.stringify(now.draft.layout)) return now;
        const goesOn = gesture !== undefined && gesture === now.gesture;
        const earlier = goesOn ? now.past : [...now.past, now.draft.layout].slice(-MOST_UNDOS);
        return { draft: changed(now.draft, { layout }), past: earlier, future: [], gesture };
      }),
    undo: past.length > 0 ? step("past", "future") : undefined,
    redo: future.length > 0 ? step("future", "past") : undefined,
    note: (change) => setHistory((now) => ({ ...now, draft: changed(now.draft, change) })),
    discard: () => drafts.remove(draft.id),
  };
}
