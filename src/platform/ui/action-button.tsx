import { Button, type ButtonProps, Stack, Text } from "@mantine/core";
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { Confirm, type Question } from "./confirm.tsx";
import { handOnFocus, isFocusLost } from "./focus.ts";

export interface ActionButtonProps extends ButtonProps {
  action: { mutate(): void; isPending: boolean; error: Error | null };
  /** Disables it, and is shown under it. */
  whyNot?: string | false;
  /** Asked first. */
  ask?: Omit<Question, "onConfirm">;
  "aria-label"?: string;
}

/** A button for one request, which says why it cannot be pressed or why the request failed. */
export function ActionButton({ action, whyNot, ask, ...button }: ActionButtonProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const id = useId();
  const element = useRef<HTMLButtonElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const wasPressed = useRef(false);
  // While it waits it is disabled, which drops the keyboard's focus.
  useEffect(() => {
    if (action.isPending || !wasPressed.current) return;
    // A refusal may lead to a question, and that to another try.
    wasPressed.current = action.error !== null;
    const target = element.current?.disabled ? frame.current : element.current;
    if (isFocusLost() || document.activeElement === frame.current) target?.focus({ preventScroll: true });
  }, [action.isPending, action.error]);
  // What it did may remove it, as a purchase does.
  useLayoutEffect(() => {
    const own = frame.current;
    return () => {
      if (own && (wasPressed.current || own.contains(document.activeElement))) handOnFocus(own);
    };
  }, []);
  const note = whyNot || action.error?.message;
  return (
    <Stack gap={4} ref={frame} tabIndex={-1}>
      <Button
        {...button}
        ref={element}
        disabled={Boolean(whyNot)}
        loading={action.isPending}
        aria-describedby={note && id}
        onClick={({ detail }) => {
          // By the second half of a double click, the button may stand for something else.
          if (detail > 1) return;
          wasPressed.current = true;
          if (ask) setAsking(true);
          else action.mutate();
        }}
      />
      {note && (
        <Text
          id={id}
          size="sm"
          ta="center"
          role={whyNot ? undefined : "alert"}
          c={whyNot ? "dimmed" : "var(--mantine-color-error)"}
        >
          {note}
        </Text>
      )}
      {ask && isAsking && (
        <Confirm question={{ ...ask, onConfirm: () => action.mutate() }} onClose={() => setAsking(false)} />
      )}
    </Stack>
  );
}
