import { Alert, Button, CloseButton, FileButton, Progress, Text } from "@mantine/core";
import { type ReactNode, useRef, useState } from "react";
import { IMAGE_TYPES, uploadImage } from "#platform/public/client.ts";
import { thumbnailUrl } from "#platform/public/shared.ts";
import { Icon, Panel } from "#platform/public/ui.ts";
import { MAX_PHOTOS } from "../../rules/marks.ts";
import classes from "../carcool.module.css";
import type { Change } from "./draft.ts";

interface Upload {
  file: File;
  preview: string;
  share: number;
}

export interface Uploads {
  waiting: Upload[];
  problems: string[];
  add(files: File[]): void;
  /** Waits for the photos that are on their way, and throws if one does not arrive. */
  finished(): Promise<void>;
}

/** Sends the photos one after another, which keeps their order. */
export function useUploads(imageIds: string[], change: Change): Uploads {
  const [waiting, setWaiting] = useState<Upload[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const queue = useRef(new Map<string, Promise<string | undefined>>()).current;

  async function send({ file, preview }: Upload, after: Promise<unknown>): Promise<string | undefined> {
    await after;
    try {
      const { id } = await uploadImage(file, (share) =>
        setWaiting((all) => all.map((each) => (each.preview === preview ? { ...each, share } : each))),
      );
      change((draft) => ({ imageIds: [...draft.imageIds, id] }));
      return id;
    } catch (error) {
      setProblems((all) => [...all, `${file.name}: ${error instanceof Error && error.message}`]);
      return undefined;
    } finally {
      setWaiting((all) => all.filter((each) => each.preview !== preview));
      queue.delete(preview);
      URL.revokeObjectURL(preview);
    }
  }

  return {
    waiting,
    problems,
    add(files) {
      const room = MAX_PHOTOS - imageIds.length - waiting.length;
      setProblems(
        files.slice(room).map(({ name }) => `${name}: A rating holds at most ${MAX_PHOTOS} photos.`),
      );
      const added = files
        .slice(0, room)
        .map((file) => ({ file, preview: URL.createObjectURL(file), share: 0 }));
      setWaiting((all) => [...all, ...added]);
      for (const upload of added) queue.set(upload.preview, send(upload, Promise.all(queue.values())));
    },
    async finished() {
      const ids = await Promise.all(queue.values());
      if (ids.includes(undefined))
        throw new Error("A photo did not arrive, so nothing was saved yet. See why above.");
    },
  };
}

export function Photos({
  imageIds,
  uploads,
  change,
}: {
  imageIds: string[];
  uploads: Uploads;
  change: Change;
}): ReactNode {
  const reset = useRef<() => void>(null);
  const [missing, setMissing] = useState<string[]>([]);
  const count = imageIds.length + uploads.waiting.length;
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
          Add photos
        </Button>
      )}
    </FileButton>
  );
  return (
    <Panel title={`Photos: ${count} of ${MAX_PHOTOS}`} aside={button}>
      <ul className={classes.uploads} aria-label="Photos" hidden={count === 0}>
        {imageIds.map((id, at) => (
          <li key={id}>
            <img
              className={classes.photo}
              src={thumbnailUrl(id)}
              alt={`Number ${at + 1}`}
              hidden={missing.includes(id)}
              onError={() => setMissing((ids) => [...ids, id])}
            />
            {missing.includes(id) && (
              <Text size="sm" fw={700} pr={36}>
                This photo has expired. Remove it, and add it again.
              </Text>
            )}
            <CloseButton
              aria-label={`Remove photo ${at + 1}`}
              onClick={() =>
                change((draft) => ({ imageIds: draft.imageIds.filter((other) => other !== id) }))
              }
            />
          </li>
        ))}
        {uploads.waiting.map(({ file, preview, share }) => (
          <li key={preview}>
            <img className={classes.photo} src={preview} alt="" />
            <Progress mt={4} value={share * 100} animated aria-label={`Uploading ${file.name}`} />
          </li>
        ))}
      </ul>
      {uploads.problems.length > 0 && (
        <Alert color="red">
          <Text fw={600} style={{ whiteSpace: "pre-line" }}>
            {uploads.problems.join("\n")}
          </Text>
        </Alert>
      )}
      <Text size="sm" c="dimmed">
        Optional, up to 15 MB each. They may appear on the site's public home page. Their location data is
        removed.
      </Text>
    </Panel>
  );
}
