import { Button, Modal, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { site } from "#platform/public/client.ts";
import { LinkField, LocalOnly, Printout, QrCode, t } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";
import classes from "./poster.module.css";
import { termsOf } from "./terms.ts";

/** An invitation, large enough for a projector. */
export function Poster({ invite, onClose }: { invite: InviteView; onClose(): void }): ReactNode {
  const { url, code } = invite;
  const title = t("Join {site}", { site: site.name });
  return (
    <Modal opened onClose={onClose} title={title} size="lg" closeButtonProps={{ "aria-label": t("Close") }}>
      <Stack className={classes.poster} gap="sm">
        <QrCode url={url} />
        <p className={classes.address}>
          {url.replace(code, "")}
          <strong>{code}</strong>
        </p>
        <Text c="dimmed" role="status">
          {termsOf(invite)}
        </Text>
        <LinkField aria-label={t("Invitation link")} url={url} />
        <Button onClick={() => window.print()}>{t("Print")}</Button>
        <LocalOnly url={url} />
      </Stack>
      <Printout>
        <div className={classes.poster}>
          <p className={classes.title}>{title}</p>
          <QrCode url={url} />
          <p>{t("Scan it, or go to {url}", { url })}</p>
        </div>
      </Printout>
    </Modal>
  );
}
