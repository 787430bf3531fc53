import { Button, Group, TextInput } from "@mantine/core";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { withStorage } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { Heard } from "./feed.ts";

export interface TextEntryProps {
  /** Read out, and shown in the empty field. */
  label: string;
  /** Names what is being answered, such as `${match.id}/${match.step}`. The draft is kept under it, through a reload too. */
  draftKey: string;
  maxLength: number;
  /** Gets the trimmed text, and says whether it was taken. If not, the text comes back. */
  onSend(text: string): Promise<boolean>;
  /** What is typed is sent just before the clock of this match runs out. */
  match?: Heard;
  sendLabel?: string;
  disabled?: boolean;
  autoFocus?: boolean;
}

/** Safari ends the composition before it reports the Enter that did so, and marks that key with this code alone. */
const COMPOSING_KEY_CODE = 229;

function keepComposing(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE))
    event.preventDefault();
}

/** Time for a draft to reach the server. */
const LAST_CALL_MS = 800;

/** Once, since a text that is refused comes back. */
function useLastCall(match: Heard | undefined, send: () => void): void {
  const isOver = useRef(false);
  const call = useEffectEvent(send);
  const at =
    match && match.leftMs !== null && !match.paused ? match.heardAt + match.leftMs - LAST_CALL_MS : null;
  useEffect(() => {
    if (at === null || isOver.current) return;
    const timer = setTimeout(() => {
      isOver.current = true;
      call();
    }, at - Date.now());
    return () => clearTimeout(timer);
  }, [at]);
}

function Entry({
  label,
  draftKey,
  maxLength,
  onSend,
  match,
  sendLabel = t("Send"),
  disabled,
  autoFocus = true,
}: TextEntryProps): ReactNode {
  const readDraft = (): string => withStorage("session", (storage) => storage.getItem(draftKey)) ?? "";
  const [text, setText] = useState(readDraft);

  function type(typed: string): void {
    setText(typed);
    withStorage("session", (storage) =>
      typed ? storage.setItem(draftKey, typed) : storage.removeItem(draftKey),
    );
  }

  // The field empties at once and keeps the focus, so that the next guess can follow.
  async function send(): Promise<void> {
    if (disabled || !text.trim()) return;
    type("");
    if (!(await onSend(text.trim())) && !readDraft()) type(text);
  }

  useLastCall(match, send);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <Group gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          size="lg"
          dir="auto"
          aria-label={label}
          placeholder={label}
          autoFocus={autoFocus}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          maxLength={maxLength}
          disabled={disabled}
          value={text}
          onChange={({ target }) => type(target.value)}
          onKeyDown={keepComposing}
        />
        <Button
          type="submit"
          size="lg"
          px="md"
          disabled={disabled}
          onMouseDown={(event) => event.preventDefault()}
        >
          {sendLabel}
        </Button>
      </Group>
    </form>
  );
}

/** One line of text, and a button that sends it. */
export function TextEntry(props: TextEntryProps): ReactNode {
  const draftKey = `draft/${useUser()?.id}/${props.draftKey}`;
  return <Entry key={draftKey} {...props} draftKey={draftKey} />;
}
