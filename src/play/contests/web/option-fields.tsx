import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import { type ReactNode, Suspense, use } from "react";
import { type FieldProps, t } from "#platform/public/ui.ts";
import { Features, type Picker } from "../../web/feature.ts";
import type { FormatView } from "../contract.ts";
import { type Option, optionsOf } from "./options.ts";

/** Translated where a game has marked the same words. */
function labelOf(value: string | number | boolean): string {
  return t(
    String(value)
      .replace(/(\p{L})-(?=\p{L})/gu, "$1 ")
      .replace(/^./, (letter) => letter.toUpperCase()),
  );
}

function titleOf(name: string, { title }: Option): string {
  return title === undefined ? labelOf(name) : t(title);
}

function usePickers({ feature }: FormatView): (option: Option) => Picker | undefined {
  const pickers = use(Features).find(({ name }) => name === feature)?.pickers;
  return ({ picker = "" }) => pickers?.[picker];
}

interface ChosenProps {
  format: FormatView;
  values: Record<string, unknown>;
}

/** An option in words. Nothing for a number or a switch that is as usual. */
function inWords(name: string, option: Option, value: unknown): string | undefined {
  // A title may end in a hint for its field, such as "(1 to 10)".
  const title = titleOf(name, option).replace(/ \(.*\)$/, "");
  if (option.enum) return t("{title}: {value}", { title, value: labelOf(String(value)) });
  if (value === option.default) return undefined;
  if (typeof value !== "boolean") return t("{title}: {value}", { title, value: String(value) });
  return value ? title : t("{title}: no", { title });
}

/** The chosen options in words, each in a `span`. One may be empty, while its picker has no name for it. */
export function OptionWords({ format, values }: ChosenProps): ReactNode {
  const pickerOf = usePickers(format);
  return optionsOf(format).map(([name, option]) => {
    const [Name, value] = [pickerOf(option)?.Name, values[name] ?? option.default];
    return (
      <span key={name}>
        <Suspense>{Name ? <Name value={String(value ?? "")} /> : inWords(name, option, value)}</Suspense>
      </span>
    );
  });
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
  const pickerOf = usePickers(format);
  return optionsOf(format).map(([name, option]) => {
    const [key, value] = [`${format.id}.${name}`, values[name] ?? option.default];
    const common = { ...field(`options.${name}`), label: titleOf(name, option), disabled };
    const Field = pickerOf(option)?.Field;
    if (Field)
      return (
        <Suspense key={key} fallback={<input type="hidden" name={common.name} value={String(value)} />}>
          <Field {...common} defaultValue={String(value)} />
        </Suspense>
      );
    if (option.type === "boolean") return <Checkbox key={key} {...common} defaultChecked={value === true} />;
    const inputMode = option.type === "integer" ? "numeric" : undefined;
    if (!option.enum)
      return <TextInput key={key} {...common} inputMode={inputMode} defaultValue={String(value)} />;
    const data = option.enum.map((each) => ({ value: String(each), label: labelOf(each) }));
    return <NativeSelect key={key} {...common} data={data} defaultValue={String(value)} />;
  });
}
