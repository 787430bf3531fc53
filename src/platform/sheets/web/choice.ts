import { useState } from "react";
import type { SheetOptions } from "../contract.ts";

export interface Chosen {
  /** Tells two choices of one file apart, since it may have been corrected between them. */
  at: number;
  file: File;
  options: SheetOptions;
}

/** A page's file until it is saved, and then the report of that. */
export interface SheetChoice<Report> {
  chosen?: Chosen;
  saved?: Report;
  choose(file: File, options?: SheetOptions): void;
  /** Reads the chosen file again, in this encoding. */
  readAs(encoding: string): void;
  /** Without a report, the page starts over. */
  finish(report?: Report): void;
}

export function useSheetChoice<Report>(): SheetChoice<Report> {
  const [state, setState] = useState<Pick<SheetChoice<Report>, "chosen" | "saved">>({});
  return {
    ...state,
    choose: (file, options = {}) => setState({ chosen: { at: performance.now(), file, options } }),
    readAs: (encoding) =>
      setState(({ chosen }) => ({
        chosen: chosen && { ...chosen, options: { ...chosen.options, encoding } },
      })),
    finish: (saved) => setState({ saved }),
  };
}
