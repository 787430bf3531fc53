import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { date, optional } from "#platform/public/contract.ts";
import { classChange } from "../groups/contract.ts";
import { sheetEncoding, sheetProblem, sheetView } from "../sheets/contract.ts";

function listMatching(item: RegExp, message: string) {
  const isList = (text: string): boolean => text.split(",").every((each) => item.test(each.trim()));
  return optional(z.string().refine(isList, message));
}

/** The answers to a roster's questions. */
export const rosterAnswers = z.object({
  same: listMatching(
    /^\d{1,5}(:[^\s:]+)?$/,
    msg("same lists rows, each with a username if need be, such as 2,5:Dan-J2."),
  ).describe("Rows that are the person asked about. Among several, name one: 2,5:Dan-J2"),
  different: listMatching(/^\d{1,5}$/, msg("different lists rows, such as 3,7.")).describe(
    "Rows that are someone else, and get a new account: 3,7",
  ),
});
export type RosterAnswers = z.output<typeof rosterAnswers>;

export const printedSlip = z
  .object({
    code: z.string().describe("The resetToken for POST /auth/recover"),
    url: z.string(),
    expiresAt: date,
  })
  .meta({ id: "Slip" });

const status = z
  .enum(["new", "waiting", "member", "suspended"])
  .describe("waiting: has an account, and has not used a slip. Only new and waiting get a slip");

const question = z.object({
  name: z.string(),
  class: z.string().optional(),
  candidates: z
    .array(
      z.object({
        username: z.string(),
        name: z.string(),
        class: z.string().optional().describe("In the last roster that gave one"),
        status,
        dateRegistered: date,
      }),
    )
    .describe("The accounts that the row may mean"),
});
export type RosterQuestion = z.output<typeof question>;

export const rosterReport = z
  .object({
    created: z.int(),
    people: z.array(
      z.object({
        row: z.int(),
        username: z.string(),
        name: z.string(),
        email: z.string().nullable(),
        class: z.string().optional(),
        status,
        note: z.string().optional(),
        slip: printedSlip.optional().describe("Not in a preview"),
      }),
    ),
    groups: z.array(classChange).describe("Those that the class column names, and those that people leave"),
    problems: z.array(
      sheetProblem.extend({ question: question.optional().describe("Answer it with same or different") }),
    ),
    ...sheetEncoding,
    sheet: sheetView.optional().describe("In a preview"),
  })
  .meta({ id: "Roster" });
export type RosterReport = z.output<typeof rosterReport>;
