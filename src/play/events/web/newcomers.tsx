import { Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Panel, type Typed } from "#platform/public/ui.ts";
import type { EventView } from "../contract.ts";

export function TooNew({ holder, username }: Pick<EventView, "holder"> & { username: string }): ReactNode {
  return (
    <Text fw={700}>
      So that nobody gets an early look with a second account, this event is for accounts that were made
      before it opened. To play, ask {holder ? `${holder.username} or ` : ""}the site's staff to let{" "}
      {username} in on this page.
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
    <Panel title="Newcomers">
      <Text>
        Someone who signed up by themselves after this event opened cannot play, since a second account could
        scout the game. Let in those whom you know.
      </Text>
      {admitted.length > 0 && (
        <Text>Let in so far: {admitted.map(({ username }) => username).join(", ")}</Text>
      )}
      <Form action="Let them in" done="They can play now." submit={submit}>
        {(field) => (
          <TextInput {...field("username")} label="Username" autoComplete="off" autoCapitalize="none" />
        )}
      </Form>
    </Panel>
  );
}
