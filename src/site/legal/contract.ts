import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, date, paragraphs, schemaError } from "#platform/public/contract.ts";
import { KINDS, LONGEST } from "./rules/kinds.ts";

export const noticeParams = z.object({ kind: choice(KINDS) });

export const noticeBody = z.object({
  text: paragraphs()
    .max(LONGEST, schemaError(msg("A notice has at most {limit, number} characters.", { limit: LONGEST })))
    .describe("Plain text. Empty removes the notice"),
});

export const legalNotice = z
  .object({ text: z.string().describe("Empty if there is none"), changedAt: date.nullable() })
  .meta({ id: "LegalNotice" });
export type LegalNotice = z.output<typeof legalNotice>;
