import { msg } from "#kernel/messages.ts";
import type { SheetField } from "#site/public/server.ts";
import { BRANDS } from "../../rules/catalogue.ts";
import { CATEGORIES, type Category, WEEKEND, WORDS } from "../../rules/marks.ts";
import { SHORT_BRANDS } from "../../rules/names.ts";

export type Field = Category | "brand" | "model" | "trim" | "year" | "title" | "description" | "date";

const OTHER_NAMES: Partial<Record<Category, string[]>> = {
  style: ["Styling", "Looks", "Design"],
  acceleration: ["Accel"],
  practicality: ["Practical"],
};

function markField(key: Category): SheetField<Field> {
  const { label } = WORDS[key];
  const group = WEEKEND.some((each) => each === key) ? "Weekend" : "Daily";
  const names = [key, label, ...(OTHER_NAMES[key] ?? [])];
  return {
    key,
    label,
    names: [...names, ...names.flatMap((name) => [`${group} ${name}`, `${name} score`])],
    isRequired: true,
  };
}

/** The labels are the export's headings. */
export const FIELDS: SheetField<Field>[] = [
  {
    key: "brand",
    label: msg("Brand"),
    names: ["Make", "Manufacturer", "Marque"],
    isRequired: true,
    clue: { examples: [...BRANDS, ...SHORT_BRANDS] },
  },
  { key: "model", label: msg("Model"), isRequired: true, clue: { beside: "brand" } },
  { key: "trim", label: msg("Trim"), names: ["Trim level", "Variant"] },
  { key: "year", label: msg("Year"), names: ["Model year"], clue: { pattern: /^(?:19|20)\d\d$/ } },
  ...CATEGORIES.map(markField),
  { key: "title", label: msg("Title"), names: ["Headline"] },
  {
    key: "description",
    label: msg("Description"),
    names: ["Review", "Text", "Notes", "Comments", "Comment"],
  },
  { key: "date", label: msg("Date rated") },
];
