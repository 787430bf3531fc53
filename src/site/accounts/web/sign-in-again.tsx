import { Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, t } from "#platform/public/ui.ts";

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
        if (confirmed)
          return <Text size="sm">{t("You have just signed in, so this needs no password.")}</Text>;
        if (!link)
          return <Text size="sm">{t("This needs a password. Ask an admin for a link that sets one.")}</Text>;
        if (!canConfirm)
          return (
            <Text size="sm">
              {t(
                "This needs a password, since signing in with {provider} again cannot show that it is you. Ask an admin for a reset link, which sets one.",
                { provider: site.sso },
              )}
            </Text>
          );
        return (
          <Stack gap={4}>
            <Text size="sm">{t("Your account has no password, so first show that it is you.")}</Text>
            <ActionButton action={confirm} variant="default" size="md">
              {t("Confirm with {provider}", { provider: site.sso })}
            </ActionButton>
          </Stack>
        );
      }}
    </Loaded>
  );
}
