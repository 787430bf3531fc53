import { Button, Flex, TextInput, type TextInputProps } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { t } from "../languages/current.ts";
import { copyText } from "./clipboard.ts";

interface LinkFieldProps extends TextInputProps {
  url: string;
  action?: string;
  /** The button stands beside the link, and not under it. */
  isInline?: boolean;
}

/** A link to pass on, with a button that copies it. */
export function LinkField({
  url,
  action = t("Copy the link"),
  isInline,
  ...input
}: LinkFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => setCopied(await copyText(field.current));
  return (
    <Flex gap="xs" direction={isInline ? "row" : "column"} align={isInline ? "end" : "stretch"}>
      <TextInput
        {...input}
        ref={field}
        flex={isInline ? 1 : undefined}
        readOnly
        value={url}
        error={isCopied === false && t("Select the link, and copy it from here.")}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="default"
        size={isInline ? "md" : undefined}
        aria-live="polite"
        onClick={copy}
        onBlur={() => setCopied(undefined)}
      >
        {isCopied ? t("Copied") : action}
      </Button>
    </Flex>
  );
}
