import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";

export function HostButton(): ReactNode {
  const navigate = useNavigate();
  const host = useAction({
    mutationFn: () => call(api.POST("/api/parties", { body: {} })),
    onSuccess: ({ id }) => navigate(`/party/${id}`),
  });
  return (
    <ActionButton action={host} size="md">
      {t("Host a party")}
    </ActionButton>
  );
}
