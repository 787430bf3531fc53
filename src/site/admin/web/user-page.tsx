import { Box, NativeSelect, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Form,
  Found,
  formatMoment,
  Halves,
  LinkField,
  LocalOnly,
  Panel,
  QrCode,
  type Typed,
  t,
  wholeIn,
} from "#platform/public/ui.ts";
import { UsernameField } from "../../accounts/web/fields.tsx";
import { onlyFor, ROLE_NAMES, type Role } from "../../accounts/web/member.tsx";
import { PlayerLink } from "../../accounts/web/player.tsx";
import { useUser } from "../../accounts/web/session.ts";
import type { ManagedUser } from "../contract.ts";
import { AdminPage } from "./admin-page.tsx";
import { PictureRemoval } from "./picture-removal.tsx";
import { type Questions, useQuestions } from "./questions.tsx";
import { NewSlip } from "./roster/new-slip.tsx";
import { Suspension } from "./suspension.tsx";

const ROLES: Role[] = ["user", "moderator", "admin"];

interface Props {
  user: ManagedUser;
  questions: Questions;
}

function Details({ user, questions }: Props): ReactNode {
  // Only what was changed here is sent, since the rest may have changed elsewhere in the meantime.
  const [shown, setShown] = useState(user);
  async function save(typed: Typed): Promise<void> {
    const form = {
      username: typed("username"),
      name: typed("name"),
      role: ROLES.find((each) => each === typed("role")) ?? shown.role,
      money: user.guest ? shown.money : wholeIn(typed, "money"),
    };
    const body = Object.fromEntries(
      Object.entries(form).filter(([name, value]) => value !== Reflect.get(shown, name)),
    );
    const keepSlips = form.role !== shown.role && (await questions.keepsSlips(user));
    const params = { path: { id: user.id } };
    await questions.withPassword((password) =>
      call(api.PUT("/api/admin/users/{id}", { params, body: { ...body, keepSlips, password } })),
    );
    setShown({ ...shown, ...form });
    await refresh("admin", "session");
  }
  return (
    <Panel title={t("Details")}>
      <Form action={t("Save")} done={t("Saved.")} submit={save}>
        {(field) => (
          <>
            <UsernameField autoComplete="off" defaultValue={shown.username} {...field("username")} />
            <TextInput label={t("Name")} autoComplete="off" defaultValue={shown.name} {...field("name")} />
            {!user.guest && (
              <>
                <NativeSelect
                  label={t("Role")}
                  data={ROLES.map((value) => ({ value, label: t(ROLE_NAMES[value]) }))}
                  defaultValue={shown.role}
                  {...field("role")}
                />
                <TextInput
                  label={t("Money")}
                  inputMode="numeric"
                  defaultValue={shown.money}
                  {...field("money")}
                />
              </>
            )}
          </>
        )}
      </Form>
      <PictureRemoval user={user} onDone={() => refresh("admin", "session")} />
    </Panel>
  );
}

function ResetLink({ user: { id, username }, questions }: Props): ReactNode {
  const make = useAction({
    mutationFn: () =>
      questions.withPassword((password) =>
        call(api.POST("/api/admin/users/{id}/reset-link", { params: { path: { id } }, body: { password } })),
      ),
  });
  if (useUser()?.id === id) return null;
  return (
    <Panel title={t("Forgotten password")}>
      {make.data ? (
        <>
          <Text>
            {t("Give this link to {username} alone. It works once, until {time}.", {
              username,
              time: formatMoment(make.data.expiresAt),
            })}
          </Text>
          <Box w={200} mx="auto">
            <QrCode url={make.data.url} label={t("QR code to choose a new password")} />
          </Box>
          <LinkField aria-label={t("Reset link")} autoFocus url={make.data.url} />
          <LocalOnly url={make.data.url} />
        </>
      ) : (
        <ActionButton action={make} color="navy" size="md">
          {t("Make a reset link")}
        </ActionButton>
      )}
    </Panel>
  );
}

function Deletion({ user, questions }: Props): ReactNode {
  const { id, username } = user;
  const navigate = useNavigate();
  const remove = useAction({
    async mutationFn() {
      const query = { keepSlips: String(await questions.keepsSlips(user)) };
      await call(api.DELETE("/api/admin/users/{id}", { params: { path: { id }, query } }));
    },
    onSuccess: () => navigate("/admin/users"),
  });
  const text = t("Their games, scores, ratings and pictures go too. This cannot be undone.");
  return (
    <Panel title={t("Deletion")}>
      <ActionButton
        action={remove}
        color="red"
        size="md"
        ask={{ title: t("Delete {name}?", { name: username }), text, action: t("Delete for good") }}
      >
        {t("Delete this account")}
      </ActionButton>
    </Panel>
  );
}

function UserPage(): ReactNode {
  const { id = "" } = useParams();
  const questions = useQuestions();
  const query = useQuery({
    queryKey: ["admin", "user", id],
    queryFn: () => call(api.GET("/api/admin/users/{id}", { params: { path: { id } } })),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  return (
    <Found query={query} action={t("All users")} to="/admin/users">
      {(user) => (
        <AdminPage
          title={user.username}
          lead={[
            user.name,
            user.email,
            user.isUnclaimed
              ? t("Has not logged in yet")
              : t("Last login {time}", { time: formatMoment(user.lastLoginDate) }),
          ]
            .filter(Boolean)
            .join(" · ")}
          aside={<PlayerLink user={user} />}
        >
          <Halves>
            <Details user={user} questions={questions} />
            <Stack gap={20}>
              <NewSlip key={user.id} user={user} />
              {!user.guest && !(user.isUnclaimed && user.role === "user") && (
                <ResetLink user={user} questions={questions} />
              )}
              <Suspension user={user} questions={questions} />
              <Deletion user={user} questions={questions} />
            </Stack>
          </Halves>
          {questions.dialog}
        </AdminPage>
      )}
    </Found>
  );
}

export default onlyFor("admin", UserPage);
