// What a format needs in order to play from a host's list or from its own.

import { randomInt } from "node:crypto";
import type { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { id } from "#platform/public/contract.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { drawFrom } from "../rules/draw.ts";
import { BUILT_IN, type Kind } from "../rules/limits.ts";
import { builtInList } from "./built-in.ts";
import { loadOwn, refusal, wordLists } from "./lists.ts";

const TITLES: Record<Kind, string> = {
  words: msg("Words"),
  prompts: msg("Prompts"),
  categories: msg("Categories"),
};

const random = (bound: number): number => randomInt(bound);

export interface ListSource {
  /** The schema of the format's `list` option. Its feature's web part names `listPickers` as its `pickers`. */
  option: z.ZodDefault<z.ZodString>;
  /** For the format's hook of that name. */
  requireUsable(reader: Reader, options: { list: string }, holderId: string): Promise<void>;
  /**
   * For `makeSetup`: `count` different items that are not among those `seen`, oldest first. The chosen list's come first,
   * and that language's built-in one makes up what it lacks. Items come again only when both are used up.
   */
  draw(
    services: Services,
    list: string,
    count: number,
    seen: readonly string[],
    language: string,
  ): Promise<string[]>;
  /** Likewise, for items in reserve, which should use up none of a host's. */
  drawBuiltIn(count: number, seen: readonly string[], language: string): string[];
}

export function listSource(kind: Kind): ListSource {
  const builtInFor = (language: string): string[] => [...builtInList(kind, language).keys()];
  return {
    option: id
      .min(1, msg("Save your list first, or choose another."))
      .default(BUILT_IN)
      .meta({ title: TITLES[kind], picker: kind }),
    async requireUsable(reader, { list }, holderId) {
      if (list !== BUILT_IN && (await loadOwn(reader, holderId, list)).kind !== kind)
        throw refusal("lists/not-found");
    },
    async draw({ store }, list, count, seen, language) {
      const own = list === BUILT_IN ? undefined : await store.get(wordLists, list);
      return drawFrom([own?.items ?? [], builtInFor(language)], count, seen, random);
    },
    drawBuiltIn: (count, seen, language) => drawFrom([builtInFor(language)], count, seen, random),
  };
}
