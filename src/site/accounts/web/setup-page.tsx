import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Navigate, useSearchParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { DeadEnd, Form, Page, Panel, type Typed, t } from "#platform/public/ui.ts";
import { NewPasswordField, UsernameField } from "./fields.tsx";
import { useLinkCheck } from "./link.ts";
import { despiteLostReply, logInInstead, type WithCode } from "./lost-reply.ts";
import { RecoveryCodePage } from "./recovery-code.tsx";
import { setUser, useUser } from "./session.ts";

export default function SetupPage(): ReactNode {
  const user = useUser();
  const token = useSearchParams()[0].get("token") ?? "";
  const link = useLinkCheck("setup", token);
  const [recoveryCode, setRecoveryCode] = useState<string>();

  async function signUp(typed: Typed): Promise<void> {
    const body = { token, username: typed("username"), password: typed("password"), remember: true };
    const login = await despiteLostReply<WithCode>(
      (fetch) => call(api.POST("/auth/setup", { body, fetch })),
      () => logInInstead(body),
    );
    setRecoveryCode(login.recoveryCode);
    setUser(login.user);
  }
  const promote = async (): Promise<void> => setUser(await call(api.PUT("/auth/setup", { body: { token } })));

  if (recoveryCode || (user?.role === "admin" && user.recoveryCodeUnsaved))
    return <RecoveryCodePage code={recoveryCode} to="/admin" />;
  if (user?.role === "admin") return <Navigate to="/admin" replace />;
  if (link.error)
    return (
      <DeadEnd title={t("A dead link")} {...(!user && { action: t("Log in"), to: "/login" })}>
        {link.error.message}
      </DeadEnd>
    );
  return (
    <Page
      title={t("Become the admin")}
      lead={t("An admin looks after the accounts and the boards.")}
      width={480}
    >
      <Panel>
        {user?.guest === false ? (
          <Form action={t("Make me the admin")} submit={promote}>
            {() => <Text>{t("You are logged in as {username}.", { username: user.username })}</Text>}
          </Form>
        ) : (
          <Form action={t("Create the admin's account")} submit={signUp}>
            {(field) => (
              <>
                <UsernameField autoFocus {...field("username")} />
                <NewPasswordField label={t("Password")} {...field("password")} />
              </>
            )}
          </Form>
        )}
      </Panel>
    </Page>
  );
}
