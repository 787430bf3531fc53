import { useState } from "react";
import { ApiError, api, call, dataOf, send } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { EncodingChoice, SheetOptions, SheetView } from "../contract.ts";
import { SHEET_LIMITS, SHEET_TOO_LARGE } from "../limits.ts";

export interface Chosen {
  /** Tells two choices of one file apart, since it may have been corrected between them. */
  at: number;
  file: File;
  options: SheetOptions;
  /** Those among which its encoding was just picked, so that their list stays while the file is read again. */
  offered?: EncodingChoice[];
  /** Its options were picked for an earlier version of the file. */
  isChosenAgain?: boolean;
}

/** A page's file until it is saved, and then the report of that. */
export interface SheetChoice<Report> {
  chosen?: Chosen;
  saved?: Report;
  /** Without options, a file of the same name as the last one keeps what was picked for that. */
  choose(file: File, options?: SheetOptions, offered?: EncodingChoice[]): void;
  /** Without a report, the page starts over. */
  finish(report?: Report): void;
}

export function useSheetChoice<Report>(): SheetChoice<Report> {
  const [{ chosen, saved, last }, setState] = useState<{ chosen?: Chosen; saved?: Report; last?: Chosen }>(
    {},
  );
  return {
    chosen,
    saved,
    choose(file, options, offered) {
      const kept = !options && last?.file.name === file.name ? last.options : undefined;
      const isChosenAgain = kept !== undefined;
      const next = { at: performance.now(), file, options: options ?? kept ?? {}, offered, isChosenAgain };
      setState({ chosen: next, last: next });
    },
    finish: (saved) => setState(({ last }) => ({ saved, last })),
  };
}

const firstReadings = new WeakMap<File, Uint8Array>();

/** Once a chosen file changes on disk, one browser fails to read it, and another reads what no preview has shown. */
async function unchangedBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  const bytes = buffer && new Uint8Array(buffer);
  const first = firstReadings.get(file) ?? bytes;
  if (!bytes || first?.length !== bytes.length || first.some((byte, at) => byte !== bytes[at]))
    throw new Error(t("This file has changed since you chose it. Choose it again: your choices are kept."));
  firstReadings.set(file, first);
  return bytes;
}

function isUtf8(bytes: Uint8Array): boolean {
  return !new TextDecoder().decode(bytes).includes("\ufffd");
}

/** The caller names the type of the reply. */
export async function sendSheet<Reply>(
  url: string,
  file: File,
  options: SheetOptions,
  limit: { bytes: number; tooLarge: string } = { bytes: SHEET_LIMITS.bytes, tooLarge: SHEET_TOO_LARGE },
): Promise<Reply> {
  // The server hangs up on a larger file, and a browser would report only that.
  if (file.size > limit.bytes)
    throw new ApiError(413, { error: t(limit.tooLarge), code: "sheets/too-large" });
  // Likewise for a session that has run out.
  await call(api.POST("/auth/resume"));
  const bytes = await unchangedBytes(file);
  // The file may have been saved as Unicode since its encoding was picked.
  const encoding = options.encoding && !isUtf8(bytes) ? options.encoding : undefined;
  const given = Object.entries({ ...options, encoding }).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  return dataOf(send({ method: "POST", url, body: new File([bytes], file.name), fields }));
}

/** The sheet that a refusal asks about, if its columns were unclear. */
export function unclearSheet(error: Error | null): SheetView | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const reply: ApiError["reply"] & { sheet?: SheetView } = error.reply;
  return reply.sheet;
}
