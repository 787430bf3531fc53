import { lazy } from "react";
import type { Picker } from "../../web/feature.ts";
import type { Kind } from "../rules/limits.ts";

function pickerFor(kind: Kind): Picker {
  return {
    Field: lazy(async () => ({ default: (await import("./picker.tsx")).fieldFor(kind) })),
    Name: lazy(async () => ({ default: (await import("./picker.tsx")).ListName })),
  };
}

/** The `pickers` of a feature whose format has a `list` option. */
export const listPickers: Record<Kind, Picker> = {
  words: pickerFor("words"),
  prompts: pickerFor("prompts"),
  categories: pickerFor("categories"),
};
