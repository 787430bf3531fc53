import { Button, TextInput } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { type ReactNode, useState } from "react";

/** The link is shown as well as copied, since a page on plain HTTP has no clipboard. */
export function ChallengeLink({ driveId }: { driveId: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  const { copy, copied } = useClipboard({ timeout: 5000 });
  const link = `${location.origin}/racer/drives/${driveId}`;

  function show(): void {
    setShown(true);
    copy(link);
  }
  return isShown ? (
    <TextInput
      w="100%"
      label={copied ? "Copied. Send this link to a friend" : "Send this link to a friend"}
      readOnly
      autoFocus
      value={link}
      onFocus={({ target }) => target.select()}
    />
  ) : (
    <Button variant="default" onClick={show}>
      Challenge a friend
    </Button>
  );
}
