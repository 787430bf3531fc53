import type { Typed } from "#platform/public/ui.ts";
import type { FormatView } from "../contract.ts";

/** As much of JSON Schema as a format's option uses. */
export interface Option {
  type?: string;
  title?: string;
  enum?: (string | number | boolean)[];
  default?: unknown;
  /** Names one of its feature's `pickers`. */
  picker?: string;
}

export function optionsOf({ options }: FormatView): [string, Option][] {
  return Object.entries(Object(options.properties));
}

export function typedOptions(format: FormatView, typed: Typed): Record<string, unknown> {
  return Object.fromEntries(
    optionsOf(format).map(([name, { type, enum: choices }]) => {
      const text = typed(`options.${name}`);
      if (type === "boolean") return [name, text !== ""];
      return [
        name,
        choices?.find((each) => String(each) === text) ?? (type === "string" ? text : Number(text)),
      ];
    }),
  );
}
