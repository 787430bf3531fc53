import { randomId } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { useLocation } from "react-router";
import { useUser } from "#site/public/client.ts";
import type { Marks } from "../../rules/marks.ts";
import { carKey } from "../../rules/names.ts";
import { readInTab, useInTab } from "../tab-storage.ts";
import { dropDraft, keepDraft, type StoredDraft, storedDrafts } from "./draft-storage.ts";

export interface Fields {
  brand: string;
  model: string;
  year: string;
  /** A draft that an earlier release kept has none. */
  trim?: string;
  title: string;
  description: string;
  marks: Marks;
  imageIds: string[];
}

export interface Draft extends Fields {
  /** The saved rating that the edit began from. A draft that the first release kept has none. */
  base?: Fields & { version: number };
  /** The entry of the tab's history where it was last typed in, which a reload comes back to. */
  place?: string;
}

export type Change = (change: Partial<Fields> | ((draft: Draft) => Partial<Fields>)) => void;

interface OpenDraft {
  draft: Draft;
  isChanged: boolean;
  /** Those that other tabs hold, for as long as nothing is typed here. */
  offers: { key: string; draft: Draft; take(): void }[];
  latest(): Draft;
  change: Change;
  discard(): void;
}

/**
 * What is typed, kept until it is saved or discarded. A form that was opened for a car or a rating takes up an
 * unfinished draft of that one, and a blank form any new rating's, but never one that another tab is working on.
 */
export function useDraft(ratingId: string | undefined, start: Draft): OpenDraft {
  const prefix = `rating-draft/${useUser()?.id}/${ratingId ?? "new"}`;
  const location = useLocation();
  const place = location.key + location.search;
  const parse = (text: string | undefined): Draft => (text === undefined ? start : JSON.parse(text));
  const isForAnyCar = ratingId !== undefined || !(start.brand || start.model);
  const suits = ({ text }: StoredDraft): boolean => isForAnyCar || carKey(parse(text)) === carKey(start);

  function move(from: StoredDraft, to: string): void {
    keepDraft(to, from.text);
    if (from.key !== to) dropDraft(from.key);
  }
  const [{ key, resumed }] = useState(() => {
    const free = storedDrafts(prefix).filter(({ holder }) => holder !== "another tab");
    const found =
      free.find(({ holder, text }) => holder === "this tab" && parse(text).place === place) ??
      free.find(suits);
    return { key: found?.holder === "this tab" ? found.key : randomId(`${prefix}/`), resumed: found };
  });
  const [isMoved, setMoved] = useState(false);
  useEffect(() => {
    if (resumed && !isMoved) move(resumed, key);
    setMoved(true);
  });
  const text = useInTab(key) ?? (isMoved ? undefined : resumed?.text);

  // Not from this render, since an upload may finish after its page has closed.
  const latest = (): Draft => parse(readInTab(key));
  const others = text === undefined ? storedDrafts(prefix).filter(({ holder }) => holder !== "this tab") : [];
  return {
    draft: parse(text),
    isChanged: text !== undefined,
    offers: others
      .filter(suits)
      .map((each) => ({ key: each.key, draft: parse(each.text), take: () => move(each, key) })),
    latest,
    change: (change) =>
      keepDraft(
        key,
        JSON.stringify({ ...latest(), ...(typeof change === "function" ? change(latest()) : change), place }),
      ),
    discard: () => dropDraft(key),
  };
}
