// Saves a drawing while it is drawn. What has not reached the server waits in the tab's storage, through a reload too.
import { type SetStateAction, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { withStorage } from "#platform/public/client.ts";
import { elapsedMs, fetchAttachment, type MatchProps } from "#play/public/client.ts";
import { useUser } from "#site/public/client.ts";
import { applyEdits, type Edit, editBetween } from "../rules/drawing.ts";
import type { Draft } from "../rules/view.ts";

/** In the last seconds it saves at every look, since the clock submits only what has arrived. */
const PACE = { lookMs: 150, saveMs: 1000, lastMs: 3000 };

interface Snapshot {
  /** Undefined until the saved one has been read. */
  drawing?: string;
  isFailing: boolean;
}

function createDraft(matchId: string, storageKey: string) {
  const listeners = new Set<() => void>();
  let snapshot: Snapshot = {
    drawing: withStorage("session", (storage) => storage.getItem(storageKey)) ?? undefined,
    isFailing: false,
  };
  /** What the server has. After a failure that is unknown, and is read again. */
  let saved: Draft | undefined;
  let saving: Promise<boolean> | undefined;

  function update(changes: Partial<Snapshot>): void {
    snapshot = { ...snapshot, ...changes };
    for (const listener of listeners) listener();
  }

  function keep(): void {
    const { drawing } = snapshot;
    withStorage("session", (storage) =>
      drawing === undefined || drawing === saved?.drawing
        ? storage.removeItem(storageKey)
        : storage.setItem(storageKey, drawing),
    );
  }

  async function sendEdit(send: (edit: Edit) => Promise<boolean>): Promise<boolean> {
    saved ??= await fetchAttachment<Draft>(matchId, "draft").catch(() => undefined);
    if (!saved) return false;
    const { drawing = saved.drawing } = snapshot;
    if (snapshot.drawing === undefined) update({ drawing });
    if (drawing === saved.drawing) return true;
    const [before, edit] = [saved.drawing, editBetween(saved.drawing, drawing, saved.edits)];
    saved = (await send(edit)) ? { drawing: applyEdits([edit], before), edits: edit.number + 1 } : undefined;
    return saved !== undefined;
  }

  return {
    keep,
    read: () => snapshot,
    isSaved: () => saved !== undefined && snapshot.drawing === saved.drawing,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    change(next: SetStateAction<string>) {
      if (snapshot.drawing !== undefined)
        update({ drawing: typeof next === "string" ? next : next(snapshot.drawing) });
    },
    /** One at a time. Says whether it went through. */
    save(send: (edit: Edit) => Promise<boolean>): Promise<boolean> {
      keep();
      saving ??= sendEdit(send).then((isThrough) => {
        saving = undefined;
        keep();
        if (snapshot.isFailing === isThrough) update({ isFailing: !isThrough });
        return isThrough;
      });
      return saving;
    },
  };
}

interface SavedDraft extends Snapshot {
  change(next: SetStateAction<string>): void;
  /** Saves all of it, and tells the match that the player is done. */
  handIn(): Promise<void>;
}

export function useDraft({ match, act }: Pick<MatchProps, "match" | "act">): SavedDraft {
  const storageKey = `sketch/${useUser()?.id}/${match.id}`;
  const [draft] = useState(() => createDraft(match.id, storageKey));
  const save = (): Promise<boolean> => draft.save((edit) => act("draw", edit, { isQuiet: true }));

  const saveIfDue = useEffectEvent((sinceMs: number): boolean => {
    const isClosing = (match.lengthMs ?? 0) - elapsedMs(match, Date.now()) < PACE.lastMs;
    if (match.paused ? draft.read().drawing !== undefined : !isClosing && sinceMs < PACE.saveMs) return false;
    void save();
    return true;
  });
  useEffect(() => {
    let last = 0;
    function look(): void {
      if (!draft.isSaved() && saveIfDue(Date.now() - last)) last = Date.now();
    }
    look();
    const timer = setInterval(look, PACE.lookMs);
    addEventListener("pagehide", draft.keep);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", draft.keep);
    };
  }, [draft]);

  return {
    ...useSyncExternalStore(draft.subscribe, draft.read),
    change: draft.change,
    async handIn() {
      while (!draft.isSaved()) if (!(await save())) return;
      await act("done");
    },
  };
}
