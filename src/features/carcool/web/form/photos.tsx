import { Alert, Button, CloseButton, FileButton, Group, Progress, Text } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { ApiError } from "#platform/public/client.ts";
import { Icon, Panel, t } from "#platform/public/ui.ts";
import { IMAGE_TYPES, uploadImage } from "#site/public/client.ts";
import { thumbnailUrl } from "#site/public/shared.ts";
import { MAX_PHOTOS } from "../../rules/marks.ts";
import classes from "../carcool.module.css";
import type { Change } from "./draft.ts";

interface Upload {
  file: File;
  preview: string;
  /** Absent until its turn has come. */
  share?: number;
}

interface Failure {
  file: File;
  reason: string;
  /** The file was not at fault. */
  mayRetry: boolean;
}

const FULL = msg("A rating holds at most {most} photos.", { most: MAX_PHOTOS });

function stageOf({ share }: Upload): string {
  if (share === undefined) return t("Waiting");
  return share < 1 ? t("Uploading, {percent}%", { percent: Math.floor(share * 100) }) : t("Being checked");
}

export interface Uploads {
  waiting: Upload[];
  failures: Failure[];
  dismiss(): void;
  add(files: File[]): void;
  /** Waits for the photos that are on their way, and throws if one does not arrive. */
  finished(): Promise<void>;
}

/** Sends the photos one after another, which keeps their order. */
export function useUploads(imageIds: string[], change: Change): Uploads {
  const [waiting, setWaiting] = useState<Upload[]>([]);
  const [failures, setFailures] = useState<Failure[]>([]);
  const queue = useRef(new Map<string, Promise<string | undefined>>()).current;

  async function send({ file, preview }: Upload, after: Promise<unknown>): Promise<string | undefined> {
    await after;
    const report = (share: number): void =>
      setWaiting((all) => all.map((each) => (each.preview === preview ? { ...each, share } : each)));
    report(0);
    try {
      const { id } = await uploadImage(file, report);
      change((draft) => ({ imageIds: [...draft.imageIds, id] }));
      return id;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const mayRetry = error instanceof ApiError && (error.status === 0 || error.status >= 429);
      setFailures((all) => [...all, { file, reason, mayRetry }]);
      return undefined;
    } finally {
      setWaiting((all) => all.filter((each) => each.preview !== preview));
      queue.delete(preview);
      URL.revokeObjectURL(preview);
    }
  }

  return {
    waiting,
    failures,
    dismiss: () => setFailures([]),
    add(files) {
      const room = MAX_PHOTOS - imageIds.length - waiting.length;
      // A failure stays in view until that file is tried again.
      setFailures((all) => [
        ...all.filter(({ file }) => !files.some(({ name }) => name === file.name)),
        ...files.slice(room).map((file) => ({ file, reason: t(FULL), mayRetry: false })),
      ]);
      const added = files.slice(0, room).map((file) => ({ file, preview: URL.createObjectURL(file) }));
      setWaiting((all) => [...all, ...added]);
      for (const upload of added) queue.set(upload.preview, send(upload, Promise.all(queue.values())));
    },
    async finished() {
      const ids = await Promise.all(queue.values());
      if (ids.includes(undefined))
        throw new Error(t("A photo did not arrive, so nothing was saved yet. See why above."));
    },
  };
}

export function Photos({
  imageIds,
  savedIds,
  uploads,
  change,
}: {
  imageIds: string[];
  /** Those that the published rating has. */
  savedIds: string[];
  uploads: Uploads;
  change: Change;
}): ReactNode {
  const reset = useRef<() => void>(null);
  const [missing, setMissing] = useState<string[]>([]);
  const count = imageIds.length + uploads.waiting.length;
  const retriable = uploads.failures.flatMap(({ file, mayRetry }) => (mayRetry ? file : []));
  const button = count < MAX_PHOTOS && (
    <FileButton
      multiple
      accept={IMAGE_TYPES}
      resetRef={reset}
      onChange={(files) => {
        uploads.add(files);
        reset.current?.();
      }}
    >
      {(props) => (
        <Button {...props} variant="default" leftSection={<Icon name="plus" size={16} />}>
          {t("Add photos")}
        </Button>
      )}
    </FileButton>
  );
  return (
    <Panel title={t("Photos: {count} of {most}", { count, most: MAX_PHOTOS })} aside={button}>
      <ul className={classes.uploads} aria-label={t("Photos")} hidden={count === 0}>
        {imageIds.map((id, at) => (
          <li key={id}>
            <img
              className={classes.photo}
              src={thumbnailUrl(id)}
              alt={t("Number {number}", { number: at + 1 })}
              hidden={missing.includes(id)}
              onError={() => setMissing((ids) => [...ids, id])}
            />
            {missing.includes(id) ? (
              <Text size="sm" fw={700} pr={36}>
                {t("This photo cannot be shown.")}{" "}
                {!savedIds.includes(id) && t("After a day, remove it and add it again.")}
              </Text>
            ) : (
              <Text size="sm">{savedIds.includes(id) ? t("Saved") : t("Ready, not saved yet")}</Text>
            )}
            <CloseButton
              aria-label={t("Remove photo {number}", { number: at + 1 })}
              onClick={() =>
                change((draft) => ({ imageIds: draft.imageIds.filter((other) => other !== id) }))
              }
            />
          </li>
        ))}
        {uploads.waiting.map((upload) => (
          <li key={upload.preview} aria-busy="true">
            <img className={classes.photo} src={upload.preview} alt="" />
            <Progress
              mt={4}
              value={(upload.share ?? 0) * 100}
              animated
              aria-label={t("Uploading {name}", { name: upload.file.name })}
            />
            <Text size="sm">{stageOf(upload)}</Text>
          </li>
        ))}
      </ul>
      {uploads.failures.length > 0 && (
        <Alert color="red" title={t("Not added")}>
          <Text fw={600} style={{ whiteSpace: "pre-line" }}>
            {uploads.failures.map(({ file, reason }) => `${file.name}: ${reason}`).join("\n")}
          </Text>
          <Group gap="xs" mt="xs">
            {retriable.length > 0 && (
              <Button variant="default" size="compact-sm" onClick={() => uploads.add(retriable)}>
                {t("Try again")}
              </Button>
            )}
            <Button variant="default" size="compact-sm" onClick={uploads.dismiss}>
              {t("Dismiss")}
            </Button>
          </Group>
        </Alert>
      )}
      <Text size="sm" c="dimmed">
        {t(
          "Optional, up to 15 MB each. They may appear on the site's public home page. Their location data is removed.",
        )}
      </Text>
    </Panel>
  );
}
