import { Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded } from "#platform/public/ui.ts";

export const ssoQuery = { queryKey: ["sso"], queryFn: () => call(api.GET("/api/user/sso")) };

/** Takes the place of the current password, for an account that has none. */
export function SignInAgain(): ReactNode {
  const sso = useQuery({ ...ssoQuery, refetchInterval: 15_000 });
  const confirm = useAction({
    async mutationFn() {
      const body = { next: location.pathname + location.search };
      location.assign((await call(api.POST("/api/user/sso/confirm", { body }))).url);
    },
  });
  return (
    <Loaded query={sso}>
      {({ confirmed, canConfirm, link }) => {
        if (confirmed) return <Text size="sm">You have just signed in, so this needs no password.</Text>;
        if (!link)
          return <Text size="sm">This needs a password. Ask an admin for a link that sets one.</Text>;
        if (!canConfirm)
          return (
            <Text size="sm">
              This needs a password, since signing in with {site.sso} again cannot show that it is you. Ask an
              admin for a reset link, which sets one.
            </Text>
          );
        return (
          <Stack gap={4}>
            <Text size="sm">Your account has no password, so first show that it is you.</Text>
            <ActionButton action={confirm} variant="default" size="md">
              Confirm with {site.sso}
            </ActionButton>
          </Stack>
        );
      }}
    </Loaded>
  );
}
