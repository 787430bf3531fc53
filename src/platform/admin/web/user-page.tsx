import { Code, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router";
import { UsernameField } from "../../accounts/web/fields.tsx";
import { onlyFor, type Role } from "../../accounts/web/member.tsx";
import { PlayerLink } from "../../accounts/web/player.tsx";
import { useAction } from "../../ui/action.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { api, call, refresh } from "../../ui/api.ts";
import { Form, type Typed, wholeIn } from "../../ui/form.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Found } from "../../ui/found.tsx";
import { Halves, Panel } from "../../ui/page.tsx";
import type { ManagedUser } from "../contract.ts";
import { AdminPage } from "./admin-page.tsx";

const ROLES: Role[] = ["user", "moderator", "admin"];

function Details({ user }: { user: ManagedUser }): ReactNode {
  async function save(typed: Typed): Promise<void> {
    const role = ROLES.find((each) => each === typed("role"));
    const money = user.guest ? user.money : wholeIn(typed, "money");
    // Left as it was shown, the money is not sent, since the player may have earned or spent some since.
    const body = { username: typed("username"), role, money: money === user.money ? undefined : money };
    await call(api.PUT("/api/admin/users/{id}", { params: { path: { id: user.id } }, body }));
    await refresh("admin", "session");
  }
  return (
    <Panel title="Details">
      <Form action="Save" done="Saved." submit={save}>
        {(field) => (
          <>
            <UsernameField autoComplete="off" defaultValue={user.username} {...field("username")} />
            {!user.guest && (
              <>
                <NativeSelect label="Role" data={ROLES} defaultValue={user.role} {...field("role")} />
                <TextInput
                  key={user.money}
                  label="Money"
                  inputMode="numeric"
                  defaultValue={user.money}
                  {...field("money")}
                />
              </>
            )}
          </>
        )}
      </Form>
    </Panel>
  );
}

function ResetLink({ user: { id, username } }: { user: ManagedUser }): ReactNode {
  const make = useAction({
    mutationFn: () => call(api.POST("/api/admin/users/{id}/reset-link", { params: { path: { id } } })),
  });
  return (
    <Panel title="Forgotten password">
      {make.data ? (
        <>
          <Text>
            Give this link to {username} alone. It works once, until {formatMoment(make.data.expiresAt)}.
          </Text>
          <Code p="sm" fz="md" style={{ userSelect: "all", overflowWrap: "anywhere" }}>
            {make.data.url}
          </Code>
        </>
      ) : (
        <ActionButton action={make} color="navy" size="md">
          Make a reset link
        </ActionButton>
      )}
    </Panel>
  );
}

function Deletion({ user: { id, username } }: { user: ManagedUser }): ReactNode {
  const navigate = useNavigate();
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/admin/users/{id}", { params: { path: { id } } })),
    onSuccess: () => navigate("/admin/users"),
  });
  const text = "Their games, scores, ratings and pictures go too. This cannot be undone.";
  return (
    <Panel title="Deletion">
      <ActionButton
        action={remove}
        color="red"
        size="md"
        ask={{ title: `Delete ${username}?`, text, action: "Delete for good" }}
      >
        Delete this account
      </ActionButton>
    </Panel>
  );
}

function UserPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["admin", "user", id],
    queryFn: () => call(api.GET("/api/admin/users/{id}", { params: { path: { id } } })),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return (
    <Found query={query} action="All users" to="/admin/users">
      {(user) => (
        <AdminPage
          title={user.username}
          lead={[user.name, user.email, `Last login ${formatMoment(user.lastLoginDate)}`]
            .filter(Boolean)
            .join(" · ")}
          aside={<PlayerLink user={user} />}
        >
          <Halves>
            <Details user={user} />
            <Stack gap={20}>
              {!user.guest && <ResetLink user={user} />}
              <Deletion user={user} />
            </Stack>
          </Halves>
        </AdminPage>
      )}
    </Found>
  );
}

export default onlyFor("admin", UserPage);
