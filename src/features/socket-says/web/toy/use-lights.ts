import { useCallback, useEffect, useRef, useState } from "react";
import type { SetName } from "../../rules/symbols.ts";
import { soundPad } from "./tones.ts";

/** How long a pad that was pressed stays lit. */
export const PRESS_MS = 220;

export interface Lights {
  lit: string | undefined;
  /** Lights one pad, in place of any other. */
  light(symbol: string, ms: number): void;
  /** Likewise, with its tone. */
  flash(set: SetName, symbol: string, ms: number): void;
}

export function useLights(): Lights {
  const [lit, setLit] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const light = useCallback<Lights["light"]>((symbol, ms) => {
    setLit(symbol);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setLit(undefined), ms);
  }, []);
  const flash = useCallback<Lights["flash"]>(
    (set, symbol, ms) => {
      soundPad(set, symbol);
      light(symbol, ms);
    },
    [light],
  );
  return { lit, light, flash };
}
