import { useCallback, useEffect, useRef, useState } from "react";
import type { SetName } from "../../rules/symbols.ts";
import { soundPad } from "./tones.ts";

export interface Lights {
  lit: string | undefined;
  /** Lights one pad with its tone, in place of any other. */
  flash(set: SetName, symbol: string, ms: number): void;
}

export function useLights(): Lights {
  const [lit, setLit] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const flash = useCallback<Lights["flash"]>((set, symbol, ms) => {
    soundPad(set, symbol);
    setLit(symbol);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setLit(undefined), ms);
  }, []);
  return { lit, flash };
}
