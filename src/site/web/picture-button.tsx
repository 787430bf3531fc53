import { Button, FileButton, Stack } from "@mantine/core";
import { type ReactNode, useRef } from "react";
import { useAction } from "#platform/public/client.ts";
import { Problem, t } from "#platform/public/ui.ts";
import type { ImageView } from "../images/contract.ts";
import { IMAGE_TYPES, uploadImage } from "./upload.ts";

export interface PendingPicture {
  track(upload: Promise<ImageView>): void;
  /** Waits for a picture that is on its way, and throws if it does not arrive. */
  arrived(): Promise<ImageView | undefined>;
}

/** For a form that may be sent while its picture is still being uploaded. */
export function usePendingPicture(): PendingPicture {
  const pending = useRef<Promise<ImageView>>(undefined);
  return {
    track(upload) {
      const forget = (): void => {
        pending.current = undefined;
      };
      pending.current = upload;
      upload.then(forget, forget);
    },
    arrived: async () =>
      pending.current?.catch(() => {
        throw new Error(t("The picture did not arrive, so nothing was saved yet."));
      }),
  };
}

/** Chooses one picture and uploads it. */
export function PictureButton({
  children,
  pending,
  onUpload,
}: {
  children: string;
  pending?: PendingPicture;
  onUpload(image: ImageView): unknown;
}): ReactNode {
  const reset = useRef<() => void>(null);
  const upload = useAction({
    async mutationFn(file: File) {
      const image = uploadImage(file);
      pending?.track(image);
      return onUpload(await image);
    },
    onSettled: () => reset.current?.(),
  });
  return (
    <Stack gap="xs" align="start">
      <FileButton accept={IMAGE_TYPES} resetRef={reset} onChange={(file) => file && upload.mutate(file)}>
        {(props) => (
          <Button {...props} variant="default" loading={upload.isPending}>
            {children}
          </Button>
        )}
      </FileButton>
      <Problem error={upload.error} />
    </Stack>
  );
}
