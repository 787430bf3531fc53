import { Button, Code, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { dataOf, refresh, renewingSession } from "#platform/public/client.ts";
import { Form, formatMoment, Panel, Trans, t } from "#platform/public/ui.ts";
import { CurrentPasswordField } from "../../../accounts/web/fields.tsx";
import type { Overview } from "../../contract.ts";
import { formatBytes } from "./storage.tsx";

/** Not through `api`, whose time limits a large site's backup would outlast. */
async function download(password: string): Promise<void> {
  const request = renewingSession(() =>
    fetch("/api/admin/backup", { method: "POST", body: JSON.stringify({ password }) }),
  );
  const response = await request.catch(() => undefined);
  if (!response?.ok) return dataOf(request);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    await response.blob().catch(() => Promise.reject(new Error(t("The download broke off. Try again.")))),
  );
  link.download = response.headers.get("content-disposition")?.split('"')[1] ?? "pitstop.backup";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  await refresh("admin");
}

function Schedule({ schedule }: Pick<Overview["backups"], "schedule">): ReactNode {
  if (!schedule)
    return (
      <Text c="dimmed">
        <Trans
          id="None are scheduled, since <code>BACKUP_DIR</code> is <code>off</code>. Without that setting, the server makes one every night."
          components={{ code: <Code /> }}
        />
      </Text>
    );
  const { isRunning, failedAt, next, folder, kept, keep } = schedule;
  return (
    <div>
      {failedAt && (
        <Text fw={700} c="var(--mantine-color-error)">
          {t("The last try failed, {time}.", { time: formatMoment(failedAt) })}
        </Text>
      )}
      <Text c="dimmed">
        {isRunning
          ? t("One is being made now.")
          : next && t("The next is due {time}.", { time: formatMoment(next) })}
      </Text>
      <Text c="dimmed">
        <Trans
          id="{kept, plural, =0 {None kept} other {# kept}}, of at most {keep}, in <code>{folder}</code>"
          values={{ kept, keep, folder }}
          components={{ code: <Code style={{ overflowWrap: "anywhere" }} /> }}
        />
      </Text>
    </div>
  );
}

export function Backups({ backups: { lastGood, schedule } }: Pick<Overview, "backups">): ReactNode {
  const [isAsking, asking] = useDisclosure();
  return (
    <Panel title={t("Backups")}>
      <div id="backups" style={{ scrollMarginTop: 140 }}>
        <Text size="sm" fw={700} c="dimmed">
          {t("Last good backup")}
        </Text>
        <Text size="xl" fw={800}>
          {lastGood ? formatMoment(lastGood.date) : t("None yet")}
        </Text>
        {lastGood && (
          <Text>
            {t(lastGood.isDownload ? "{size}, checked and downloaded" : "{size}, checked", {
              size: formatBytes(lastGood.bytes),
            })}
          </Text>
        )}
      </div>
      <Schedule schedule={schedule} />
      <Button variant="default" mt="auto" style={{ alignSelf: "start" }} onClick={asking.open}>
        {t("Download a backup")}
      </Button>
      <Modal opened={isAsking} onClose={asking.close} title={t("Download a backup")}>
        <Form
          action={t("Back up and download")}
          done={t("The backup is in your downloads.")}
          submit={(typed) => download(typed("password"))}
        >
          {(field) => (
            <>
              <Text>
                {t(
                  "It holds the whole site as it is now, with every member's e-mail address and password hash. Keep it where only you can read it.",
                )}
              </Text>
              <CurrentPasswordField {...field("password")} data-autofocus />
            </>
          )}
        </Form>
      </Modal>
    </Panel>
  );
}
