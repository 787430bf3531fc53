import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";
import type { InviteView } from "../../contract.ts";
import { termsOf } from "./terms.ts";

export function InviteRow({ invite, onShow }: { invite: InviteView; onShow(): void }): ReactNode {
  const { id, label, code, state } = invite;
  const name = label || code;
  const revoke = useAction({
    mutationFn: () => call(api.DELETE("/api/admin/invites/{id}", { params: { path: { id } } })),
    onSettled: () => refresh("admin"),
  });
  const isOpen = state === "open";
  const words = isOpen
    ? {
        button: t("Revoke"),
        label: t("Revoke {name}", { name }),
        title: t("Revoke {name}?", { name }),
        action: t("Revoke it"),
      }
    : {
        button: t("Remove"),
        label: t("Remove {name}", { name }),
        title: t("Remove {name}?", { name }),
        action: t("Remove it"),
      };
  const ask = {
    title: words.title,
    text: t("Nobody can join with it any more. Those who have joined keep their accounts."),
    action: words.action,
  };
  return (
    <Group justify="space-between" gap="xs">
      <div style={{ flex: "1 1 200px", minWidth: 0 }}>
        <Text fw={800} c={isOpen ? undefined : "dimmed"}>
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {termsOf(invite)}
        </Text>
      </div>
      <Group gap="xs" align="start">
        {isOpen && (
          <Button color="navy" aria-label={t("Show {name}", { name })} onClick={onShow}>
            {t("verb|Show")}
          </Button>
        )}
        <ActionButton action={revoke} ask={ask} variant="default" aria-label={words.label}>
          {words.button}
        </ActionButton>
      </Group>
    </Group>
  );
}
