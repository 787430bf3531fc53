import { VisuallyHidden } from "@mantine/core";
import { useThrottledValue, useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";

/** For a screen reader to notice a new live region. */
const SETTLE_MS = 300;

interface SpokenProps {
  children: string;
  /** For words that may change faster than anyone can listen. */
  gapMs?: number;
  /** The first words are said too. Otherwise they are taken to be on the page already. */
  isNews?: boolean;
}

/** Tells a screen reader each change of its words. It must stay mounted: a live region that appears with its text is silent. */
export function Spoken({ children, gapMs = 0, isNews }: SpokenProps): ReactNode {
  const words = useThrottledValue(children, gapMs);
  const [first, setFirst] = useState<string | null>(words);
  if (first !== null && words !== first) setFirst(null);
  useTimeout(() => isNews && setFirst(null), SETTLE_MS, { autoInvoke: true });
  return (
    <VisuallyHidden aria-live="polite" aria-atomic>
      {first === null && words}
    </VisuallyHidden>
  );
}
