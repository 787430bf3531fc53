import { useState } from "react";
import { ApiError, api, call, dataOf, send } from "#platform/public/client.ts";
import type { EncodingChoice, SheetOptions, SheetView } from "../contract.ts";
import { SHEET_LIMITS, SHEET_TOO_LARGE } from "../limits.ts";

export interface Chosen {
  /** Tells two choices of one file apart, since it may have been corrected between them. */
  at: number;
  file: File;
  options: SheetOptions;
  /** Those among which its encoding was just picked, so that their list stays while the file is read again. */
  offered?: EncodingChoice[];
}

/** A page's file until it is saved, and then the report of that. */
export interface SheetChoice<Report> {
  chosen?: Chosen;
  saved?: Report;
  choose(file: File, options?: SheetOptions, offered?: EncodingChoice[]): void;
  /** Without a report, the page starts over. */
  finish(report?: Report): void;
}

export function useSheetChoice<Report>(): SheetChoice<Report> {
  const [state, setState] = useState<Pick<SheetChoice<Report>, "chosen" | "saved">>({});
  return {
    ...state,
    choose: (file, options = {}, offered) =>
      setState({ chosen: { at: performance.now(), file, options, offered } }),
    finish: (saved) => setState({ saved }),
  };
}

/** The caller names the type of the reply. */
export async function sendSheet<Reply>(url: string, file: File, options: SheetOptions): Promise<Reply> {
  // The server hangs up on a larger file, and a browser would report only that.
  if (file.size > SHEET_LIMITS.bytes)
    throw new ApiError(413, { error: SHEET_TOO_LARGE, code: "sheets/too-large" });
  // Likewise for a session that has run out.
  await call(api.POST("/auth/resume"));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  return dataOf(send({ method: "POST", url, body: file, fields }));
}

/** The sheet that a refusal asks about, if its columns were unclear. */
export function unclearSheet(error: Error | null): SheetView | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const reply: ApiError["reply"] & { sheet?: SheetView } = error.reply;
  return reply.sheet;
}
