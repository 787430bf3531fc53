import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Panel, type Typed, t } from "#platform/public/ui.ts";
import type { EventView } from "../contract.ts";

export function TooNew({ holder, username }: Pick<EventView, "holder"> & { username: string }): ReactNode {
  return (
    <Text fw={700}>
      {t(
        "So that nobody gets an early look with a second account, this event is for accounts that were made before it opened.",
      )}{" "}
      {holder
        ? t("To play, ask {holder} or the site's staff to let {username} in on this page.", {
            holder: holder.username,
            username,
          })
        : t("To play, ask the site's staff to let {username} in on this page.", { username })}
    </Text>
  );
}

export function Newcomers({ event: { id, admitted } }: { event: EventView }): ReactNode {
  async function submit(typed: Typed): Promise<void> {
    const body = { username: typed("username") };
    await call(api.POST("/api/events/{id}/admissions", { params: { path: { id } }, body }));
    await refresh("contest");
  }
  return (
    <Panel title={t("Newcomers")}>
      <Text>
        {t(
          "Someone who signed up by themselves after this event opened cannot play, since a second account could scout the game. Let in those whom you know.",
        )}
      </Text>
      {admitted.length > 0 && (
        <Text>
          {t("Let in so far: {names}", { names: admitted.map(({ username }) => username).join(", ") })}
        </Text>
      )}
      <Form action={t("Let them in")} done={t("They can play now.")} submit={submit}>
        {(field) => (
          <TextInput {...field("username")} label={t("Username")} autoComplete="off" autoCapitalize="none" />
        )}
      </Form>
    </Panel>
  );
}
