import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, useAction } from "#platform/public/client.ts";
import { ActionButton, Panel, t } from "#platform/public/ui.ts";
import type { ManagedUser } from "../../contract.ts";
import { PrintButton, SlipList } from "./slips.tsx";
import { useUnprinted } from "./unprinted.tsx";

/** Shows nothing for someone who has logged in. */
export function NewSlip({ user }: { user: ManagedUser }): ReactNode {
  const { id, username, name, isUnclaimed, suspended, role } = user;
  const make = useAction({
    mutationFn: () => call(api.POST("/api/admin/users/{id}/slip", { params: { path: { id } } })),
  });
  const { dialog } = useUnprinted(make.data);
  if (make.data)
    return (
      <Panel title={t("Slip")} aside={<PrintButton count={1} />}>
        <Text role="status">{t("Print it now, since it is shown only once.")}</Text>
        <SlipList holders={[{ username, name, slip: make.data }]} />
        {dialog}
      </Panel>
    );
  if (!isUnclaimed) return null;
  const text = t("Their earlier slips stop working.");
  return (
    <Panel title={t("Slip")}>
      <Text>
        {t("{username} has not used a slip yet. If it is lost or has expired, make a new one.", { username })}
      </Text>
      <ActionButton
        action={make}
        color="navy"
        size="md"
        whyNot={
          suspended
            ? t("Lift the suspension first.")
            : role !== "user" && t("Staff get a reset link instead.")
        }
        ask={{ title: t("Make a new slip for {username}?", { username }), text, action: t("Make the slip") }}
      >
        {t("Make a new slip")}
      </ActionButton>
    </Panel>
  );
}
