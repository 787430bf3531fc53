import { Button, Group, Text, TextInput } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Icon, Panel, t } from "#platform/public/ui.ts";
import { useInvitesSignUp, useSignInLinks, useUser } from "#site/public/client.ts";
import { EDITOR } from "../../rules/editor/layout.ts";
import { trackPath } from "../driving/addresses.ts";
import { formatLap } from "../driving/times.ts";
import type { DraftEditing } from "./draft.ts";

function SignIn(): ReactNode {
  const { signup, login } = useSignInLinks();
  return (
    <>
      <Text>{t("Publishing needs an account. Your draft stays in this browser.")}</Text>
      <Group gap="xs" grow>
        {useInvitesSignUp() && (
          <Button component={Link} to={signup}>
            {t("Sign up")}
          </Button>
        )}
        <Button component={Link} to={login} variant="default">
          {t("Log in")}
        </Button>
      </Group>
    </>
  );
}

function PublishForm({ draft, note, discard }: DraftEditing): ReactNode {
  const navigate = useNavigate();
  const { name, layout, inputs } = draft;

  async function publish(): Promise<void> {
    const { id } = await call(api.POST("/racer/user-tracks", { body: { name, layout, inputs } }));
    discard();
    refresh("trials");
    navigate(trackPath(id));
  }
  return (
    <Form action={t("Publish the track")} submit={publish}>
      {(field) => (
        <TextInput
          {...field("name")}
          label={t("Name")}
          description={t("Bots set its medals, which takes a few seconds. After that it cannot be changed.")}
          maxLength={EDITOR.nameLength}
          value={name}
          onChange={({ target }) => note({ name: target.value })}
        />
      )}
    </Form>
  );
}

/** `lapMs` is the maker's time on the road as it is now. */
export function Publishing({ editing, lapMs }: { editing: DraftEditing; lapMs?: number }): ReactNode {
  const isMember = useUser()?.guest === false;
  const frame = useRef<HTMLDivElement>(null);
  const isWanted = useLocation().state === "publish";
  useEffect(() => {
    if (isWanted) frame.current?.querySelector<HTMLElement>("input, a")?.focus();
  }, [isWanted]);
  return (
    <div ref={frame}>
      <Panel title={t("verb|Publish")}>
        {lapMs === undefined ? (
          <Text c="dimmed">
            {editing.draft.lap
              ? t("The road has changed since your lap. Finish another to publish it.")
              : t("Finish a lap in a test drive first. The track then gets medals, a link and a board.")}
          </Text>
        ) : (
          <>
            <Group gap={6} wrap="nowrap" fw={800}>
              <Icon name="check" />
              {t("You drove it in {time}.", { time: formatLap(lapMs) })}
            </Group>
            {isMember ? <PublishForm {...editing} /> : <SignIn />}
          </>
        )}
      </Panel>
    </div>
  );
}
