import { Button, Group, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import type { ReactNode } from "react";
import { site } from "#platform/public/client.ts";
import { LocalOnly, Printout, QrCode } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";
import classes from "./poster.module.css";
import { termsOf } from "./terms.ts";

/** An invitation, large enough for a projector. */
export function Poster({ invite, onClose }: { invite: InviteView; onClose(): void }): ReactNode {
  const { url, code } = invite;
  const { copy, copied, error } = useClipboard();
  const title = `Join ${site.name}`;
  return (
    <Modal opened onClose={onClose} title={title} size="lg" closeButtonProps={{ "aria-label": "Close" }}>
      <Stack className={classes.poster} gap="sm">
        <QrCode url={url} />
        <p className={classes.address}>
          {url.replace(code, "")}
          <strong>{code}</strong>
        </p>
        <Text c="dimmed" role="status">
          {termsOf(invite)}
        </Text>
        <TextInput
          aria-label="Invitation link"
          readOnly
          value={url}
          error={error && "Select the link, and copy it from here."}
          onFocus={({ target }) => target.select()}
        />
        <Group justify="center" gap="xs">
          <Button size="md" onClick={() => copy(url)}>
            {copied ? "Copied" : "Copy the link"}
          </Button>
          <Button size="md" variant="default" onClick={() => window.print()}>
            Print
          </Button>
        </Group>
        <LocalOnly url={url} />
      </Stack>
      <Printout>
        <div className={classes.poster}>
          <p className={classes.title}>{title}</p>
          <QrCode url={url} />
          <p>Scan it, or go to {url}</p>
        </div>
      </Printout>
    </Modal>
  );
}
