import { Button, Group, Modal, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, type Typed, t } from "#platform/public/ui.ts";
import type { PublicUser } from "../../accounts/contract.ts";
import { UsernameField } from "../../accounts/web/fields.tsx";
import { useUser } from "../../accounts/web/session.ts";
import { PictureRemoval } from "./picture-removal.tsx";

/** For staff, on a player's page. */
export default function Tidying({ user }: { user: PublicUser }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const isAdmin = useUser()?.role === "admin";
  async function save(typed: Typed): Promise<void> {
    const params = { path: { username: user.username } };
    const body = { username: typed("username"), name: typed("name") };
    const { username } = await call(api.PUT("/api/players/{username}", { params, body }));
    setOpen(false);
    if (username === user.username) await refresh("player");
    else navigate(`/players/${encodeURIComponent(username)}`, { replace: true });
  }
  if (isAdmin)
    return (
      <Button component={Link} to={`/admin/users/${user.id}`} variant="default">
        {t("Manage this account")}
      </Button>
    );
  if (user.role !== "user") return null;
  return (
    <Group>
      <Button variant="default" onClick={() => setOpen(true)}>
        {t("Change name or picture")}
      </Button>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title={user.username}>
        <Stack>
          <Form action={t("Save")} submit={save}>
            {(field) => (
              <>
                <UsernameField
                  description={t("They log in with it, so tell them of a change.")}
                  autoComplete="off"
                  defaultValue={user.username}
                  {...field("username")}
                />
                <TextInput label={t("Name")} autoComplete="off" defaultValue={user.name} {...field("name")} />
              </>
            )}
          </Form>
          <PictureRemoval user={user} onDone={() => refresh("player")} />
        </Stack>
      </Modal>
    </Group>
  );
}
