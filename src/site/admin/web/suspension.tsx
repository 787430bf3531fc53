import { Alert, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "../../accounts/web/session.ts";
import type { ManagedUser } from "../contract.ts";
import type { Questions } from "./questions.tsx";

export function Suspension({ user, questions }: { user: ManagedUser; questions: Questions }): ReactNode {
  const { id, username, role, suspended, reason } = user;
  async function send(edit: { suspended: boolean; reason?: string }): Promise<void> {
    const keepSlips = edit.suspended && (await questions.keepsSlips(user));
    await questions.withPassword((password) =>
      call(
        api.PUT("/api/admin/users/{id}", {
          params: { path: { id } },
          body: { ...edit, keepSlips, password },
        }),
      ),
    );
    await refresh("admin", "standings");
  }
  const reinstate = useAction({ mutationFn: () => send({ suspended: false }) });
  if (useUser()?.id === id) return null;
  if (suspended)
    return (
      <Panel title={t("Suspension")}>
        <Alert color="red" title={t("{username} is suspended", { username })}>
          {reason || t("No reason was given.")}
        </Alert>
        <ActionButton action={reinstate} color="navy" size="md">
          {t("Lift the suspension")}
        </ActionButton>
      </Panel>
    );
  return (
    <Panel title={t("Suspension")}>
      <Text>
        {t(
          "It logs {username} out everywhere, and takes them off the boards. Nothing is deleted, and you can lift it.",
          { username },
        )}{" "}
        {role === "admin" && t("Their invitations and reset links end, and their events stop repeating.")}
      </Text>
      <Form
        action={t("Suspend")}
        color="red"
        submit={(typed) => send({ suspended: true, reason: typed("reason") })}
      >
        {(field) => (
          <TextInput
            label={t("Reason")}
            description={t("They see it when they try to log in.")}
            autoComplete="off"
            {...field("reason")}
          />
        )}
      </Form>
    </Panel>
  );
}
