import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { FieldProps, Typed } from "#platform/public/ui.ts";
import type { FormatView } from "../contract.ts";

/** As much of JSON Schema as a format's option uses. */
interface Option {
  type?: string;
  title?: string;
  enum?: (string | number)[];
  default?: unknown;
}

function optionsOf({ options }: FormatView): [string, Option][] {
  return Object.entries(Object(options.properties));
}

function labelOf(value: string | number): string {
  return String(value)
    .replace(/(\p{L})-(?=\p{L})/gu, "$1 ")
    .replace(/^./, (letter) => letter.toUpperCase());
}

/** A field for each option, from the format's schema, so that a new game needs no form of its own. */
export function OptionFields({
  format,
  values,
  field,
  disabled,
}: {
  format: FormatView;
  values: Record<string, unknown>;
  field: FieldProps;
  disabled: boolean;
}): ReactNode {
  return optionsOf(format).map(([name, option]) => {
    const [key, value] = [`${format.id}.${name}`, values[name] ?? option.default];
    const common = { ...field(`options.${name}`), label: option.title ?? labelOf(name), disabled };
    if (option.type === "boolean") return <Checkbox key={key} {...common} defaultChecked={value === true} />;
    if (!option.enum) return <TextInput key={key} {...common} defaultValue={String(value)} />;
    const data = option.enum.map((each) => ({ value: String(each), label: labelOf(each) }));
    return <NativeSelect key={key} {...common} data={data} defaultValue={String(value)} />;
  });
}

export function typedOptions(format: FormatView, typed: Typed): Record<string, unknown> {
  return Object.fromEntries(
    optionsOf(format).map(([name, { type }]) => {
      const text = typed(`options.${name}`);
      return [name, type === "boolean" ? text !== "" : type === "string" ? text : Number(text)];
    }),
  );
}
