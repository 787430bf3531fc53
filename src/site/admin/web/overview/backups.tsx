import { Button, Code, Modal, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { dataOf, refresh, renewingSession } from "#platform/public/client.ts";
import { Form, formatMoment, Panel } from "#platform/public/ui.ts";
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
    await response.blob().catch(() => Promise.reject(new Error("The download broke off. Try again."))),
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
        None are scheduled, since <Code>BACKUP_DIR</Code> is <Code>off</Code>. Without that setting, the
        server makes one every night.
      </Text>
    );
  const { isRunning, failedAt, next, folder, kept, keep } = schedule;
  return (
    <div>
      {failedAt && (
        <Text fw={700} c="var(--mantine-color-error)">
          The last try failed, {formatMoment(failedAt)}.
        </Text>
      )}
      <Text c="dimmed">
        {isRunning ? "One is being made now." : next && `The next is due ${formatMoment(next)}.`}
      </Text>
      <Text c="dimmed">
        {kept || "None"} kept, of at most {keep}, in{" "}
        <Code style={{ overflowWrap: "anywhere" }}>{folder}</Code>
      </Text>
    </div>
  );
}

export function Backups({ backups: { lastGood, schedule } }: Pick<Overview, "backups">): ReactNode {
  const [isAsking, asking] = useDisclosure();
  return (
    <Panel title="Backups">
      <div id="backups" style={{ scrollMarginTop: 140 }}>
        <Text size="sm" fw={700} c="dimmed">
          Last good backup
        </Text>
        <Text size="xl" fw={800}>
          {lastGood ? formatMoment(lastGood.date) : "None yet"}
        </Text>
        {lastGood && (
          <Text>
            {formatBytes(lastGood.bytes)}, checked{lastGood.isDownload && " and downloaded"}
          </Text>
        )}
      </div>
      <Schedule schedule={schedule} />
      <Button variant="default" mt="auto" style={{ alignSelf: "start" }} onClick={asking.open}>
        Download a backup
      </Button>
      <Modal opened={isAsking} onClose={asking.close} title="Download a backup">
        <Form
          action="Back up and download"
          done="The backup is in your downloads."
          submit={(typed) => download(typed("password"))}
        >
          {(field) => (
            <>
              <Text>
                It holds the whole site as it is now, with every member's e-mail address and password hash.
                Keep it where only you can read it.
              </Text>
              <CurrentPasswordField {...field("password")} data-autofocus />
            </>
          )}
        </Form>
      </Modal>
    </Panel>
  );
}
