import { Button, type ButtonProps, Stack, Text } from "@mantine/core";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Confirm, type Question } from "./confirm.tsx";

interface ActionButtonProps extends ButtonProps {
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
  const wasPressed = useRef(false);
  // While it waits it is disabled, which drops the keyboard's focus.
  useEffect(() => {
    if (action.isPending || !wasPressed.current) return;
    wasPressed.current = false;
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [action.isPending]);
  const note = whyNot || action.error?.message;
  return (
    <Stack gap={4}>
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
