import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";
import type { PublicUser } from "../../accounts/contract.ts";
import { Portrait } from "../../accounts/web/player.tsx";

/** Nothing, where the picture is the generated one. */
export function PictureRemoval({ user, onDone }: { user: PublicUser; onDone(): Promise<void> }): ReactNode {
  const { username, image } = user;
  const remove = useAction({
    mutationFn: () =>
      call(api.PUT("/api/players/{username}", { params: { path: { username } }, body: { imageId: null } })),
    onSuccess: onDone,
  });
  if (image.startsWith("/api/avatars/")) return null;
  const ask = {
    title: t("Remove the picture of {username}?", { username }),
    text: t("A generated one takes its place."),
    action: t("Remove it"),
  };
  return (
    <Group>
      <Portrait user={user} size={64} />
      <ActionButton action={remove} ask={ask} variant="default" size="md">
        {t("Remove the picture")}
      </ActionButton>
    </Group>
  );
}
