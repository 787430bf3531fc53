import { z } from "zod";
import { date } from "../http/contract.ts";
import { sheetEncoding, sheetProblem, sheetView } from "../sheets/contract.ts";

export const rosterReport = z
  .object({
    created: z.int(),
    people: z.array(
      z.object({
        row: z.int(),
        username: z.string(),
        name: z.string(),
        email: z.string().nullable(),
        status: z
          .enum(["new", "waiting", "member"])
          .describe("waiting: has an account, and has not used a slip"),
        slip: z
          .object({
            code: z.string().describe("The resetToken for POST /auth/recover"),
            url: z.string(),
            expiresAt: date,
          })
          .optional()
          .describe("Not in a preview"),
      }),
    ),
    problems: z.array(sheetProblem),
    ...sheetEncoding,
    sheet: sheetView.optional().describe("In a preview"),
  })
  .meta({ id: "Roster" });
export type RosterReport = z.output<typeof rosterReport>;
