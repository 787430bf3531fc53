import { useState } from "react";
import type { EncodingChoice, SheetOptions } from "../contract.ts";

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
