import { Button, FileButton, Stack } from "@mantine/core";
import { type ReactNode, useRef } from "react";
import { useAction } from "#platform/public/client.ts";
import { Problem } from "#platform/public/ui.ts";
import type { ImageView } from "../images/contract.ts";
import { IMAGE_TYPES, uploadImage } from "./upload.ts";

/** Chooses one picture and uploads it. */
export function PictureButton({
  children,
  onUpload,
}: {
  children: string;
  onUpload(image: ImageView): unknown;
}): ReactNode {
  const reset = useRef<() => void>(null);
  const upload = useAction({
    mutationFn: async (file: File) => onUpload(await uploadImage(file)),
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
