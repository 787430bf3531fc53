// A plug-in's options, from JSON Schema to what a format has. They are those that the host's form has fields for.
import { z } from "zod";
import { defaultOf, type Option } from "../game.ts";

const MOST = { options: 20, choices: 100, text: 2000 };

const value = z.union([z.string(), z.number(), z.boolean()]);

const option = z
  .looseObject({
    type: z.enum(["boolean", "integer", "number", "string"]).optional(),
    title: z.string().optional(),
    default: value.optional(),
    enum: z.array(value).min(1).max(MOST.choices).optional(),
    minimum: z.number().optional(),
    maximum: z.number().optional(),
    maxLength: z.int().max(MOST.text).optional(),
  })
  .refine(({ type, enum: choices }) => type ?? choices, "needs a type or an enum");

function fieldOf(given: Option): z.ZodType {
  // An `id` would move the field out of the form's sight, into `$defs`.
  const { title, default: _default, enum: choices, id: _id, ...keywords } = given;
  const field = choices
    ? z.literal(choices)
    : z.fromJSONSchema({
        ...keywords,
        ...(given.type === "string" && { maxLength: given.maxLength ?? MOST.text }),
      });
  const usual = defaultOf(given);
  if (!field.safeParse(usual).success) throw new Error("needs a default that it allows");
  // The form goes by these, which zod leaves out for a single choice or beside `anyOf`.
  return field.default(usual).meta({ title, ...(choices ? { enum: choices } : { type: given.type }) });
}

function isName(name: string): boolean {
  return /^[a-z][\w-]{0,39}$/i.test(name) && !(name in Object.prototype);
}

export const optionsSchema = z
  .object({
    type: z.literal("object").optional(),
    properties: z
      .record(
        z.string().refine(isName),
        option.transform((given, context) => {
          try {
            return fieldOf(given);
          } catch (error) {
            context.addIssue(error instanceof Error ? error.message : String(error));
            return z.NEVER;
          }
        }),
      )
      .refine((fields) => Object.keys(fields).length <= MOST.options, `has over ${MOST.options} options`)
      .default({}),
  })
  .prefault({})
  .transform(({ properties }) => z.strictObject(properties));
