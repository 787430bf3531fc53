import { readLocalStorageValue, useLocalStorage } from "@mantine/hooks";
import { useMemo } from "react";
import { useUser } from "#platform/public/client.ts";
import type { Marks } from "../../rules/marks.ts";
import { type CarName, carKey } from "../../rules/names.ts";

export interface Draft {
  brand: string;
  model: string;
  year: string;
  title: string;
  description: string;
  marks: Marks;
  imageIds: string[];
}

export type Change = (change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;

function usePrefix(): string {
  return `rating-draft/${useUser()?.id}/`;
}

/** A form that was opened for a car has that car's draft. A blank one takes up any that is unfinished. */
export function useNewSubject({ brand, model }: CarName): string {
  const prefix = usePrefix();
  return useMemo(() => {
    if (brand || model) return `new/${carKey({ brand, model })}`;
    const unfinished = Object.keys(localStorage).filter((key) => key.startsWith(`${prefix}new`));
    return unfinished.sort()[0]?.slice(prefix.length) ?? "new";
  }, [prefix, brand, model]);
}

/** What is typed, kept in this browser until it is saved or discarded. Each account has a draft for each `subject`. */
export function useDraft(
  subject: string,
  start: Draft,
): { draft: Draft; isChanged: boolean; latest(): Draft; change: Change; discard(): void } {
  const key = usePrefix() + subject;
  const [changes, setChanges, discard] = useLocalStorage<Partial<Draft> | undefined>({
    key,
    getInitialValueInEffect: false,
  });
  // Read from the storage, not from state, since an upload may finish after its page has closed.
  const latest = (): Draft => ({
    ...start,
    ...(readLocalStorageValue<Partial<Draft> | undefined>({ key }) ?? changes),
  });
  return {
    draft: { ...start, ...changes },
    isChanged: changes !== undefined,
    latest,
    change: (change) =>
      setChanges({ ...latest(), ...(typeof change === "function" ? change(latest()) : change) }),
    discard,
  };
}
