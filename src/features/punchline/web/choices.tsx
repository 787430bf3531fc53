import { type ReactNode, useState } from "react";
import classes from "./phone.module.css";

interface ChoicesProps {
  /** One that is null cannot be chosen. */
  texts: (string | null)[];
  onChoose(at: number): unknown;
}

/** Answers to tap, in the colours that they have on the screen. */
export function Choices({ texts, onChoose }: ChoicesProps): ReactNode {
  const [sending, setSending] = useState<number>();
  async function choose(at: number): Promise<void> {
    setSending(at);
    await onChoose(at);
    setSending(undefined);
  }
  return texts.map(
    (text, at) =>
      text !== null && (
        <button
          key={at}
          type="button"
          dir="auto"
          className={classes.bubble}
          data-look={texts.length > 2 ? 2 : at}
          data-chosen={sending === undefined ? undefined : sending === at}
          // By the second half of a double tap, the next pair may be here.
          onClick={({ detail }) => detail <= 1 && sending === undefined && choose(at)}
        >
          {text}
        </button>
      ),
  );
}
