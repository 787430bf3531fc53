import { Button, Stack, TextInput, type TextInputProps } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";

/** A link to pass on, with a button that copies it. */
export function LinkField({ url, ...input }: { url: string } & TextInputProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // A page on plain HTTP, as on a school's network, has only the older way.
      field.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <Stack gap="xs">
      <TextInput
        {...input}
        ref={field}
        readOnly
        value={url}
        error={isCopied === false && "Select the link, and copy it from here."}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="default" aria-live="polite" onClick={copy} onBlur={() => setCopied(undefined)}>
        {isCopied ? "Copied" : "Copy the link"}
      </Button>
    </Stack>
  );
}
