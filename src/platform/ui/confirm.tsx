import { Button, Group, Modal, Text } from "@mantine/core";
import { type ReactNode, useEffect } from "react";
import { t } from "../languages/current.ts";

export interface Question {
  title: string;
  text: ReactNode;
  action: string;
  onConfirm(): void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({
  question,
  onClose,
}: {
  question: Question | undefined;
  onClose(): void;
}): ReactNode {
  const isOpen = question !== undefined;
  // A modal gives the focus back when it closes, but not when it is removed, as this one is.
  useEffect(() => {
    const opener = document.activeElement;
    if (isOpen && opener instanceof HTMLElement) return () => opener.focus({ preventScroll: true });
  }, [isOpen]);
  if (!question) return null;
  return (
    <Modal opened onClose={onClose} title={question.title}>
      <Text>{question.text}</Text>
      <Group justify="end" mt="lg">
        <Button variant="default" onClick={onClose} data-autofocus>
          {t("Cancel")}
        </Button>
        <Button
          onClick={() => {
            onClose();
            question.onConfirm();
          }}
        >
          {question.action}
        </Button>
      </Group>
    </Modal>
  );
}
