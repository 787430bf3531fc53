import { readLocalStorageValue, useLocalStorage } from "@mantine/hooks";
import { useUser } from "#platform/accounts/web/session.ts";
import type { Marks } from "../../rules/marks.ts";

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

/** What is typed, kept in this browser until it is saved or discarded. Each account has a draft for each `subject`. */
export function useDraft(
  subject: string,
  start: Draft,
): { draft: Draft; isChanged: boolean; latest(): Draft; change: Change; discard(): void } {
  const key = `rating-draft/${useUser()?.id}/${subject}`;
  const [changes, setChanges, discard] = useLocalStorage<Partial<Draft> | undefined>({
    key,
    getInitialValueInEffect: false,
  });
  // From the storage, since an upload may end after its page has gone.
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
