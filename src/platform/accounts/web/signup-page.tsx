import { Anchor, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, Navigate } from "react-router";
import { api, call } from "../../ui/api.ts";
import { Form, type Typed } from "../../ui/form.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { EmailField, NewPasswordField, RememberField, UsernameField } from "./fields.tsx";
import { RecoveryCodePage } from "./recovery-code.tsx";
import { setUser, useDestination, useSignInLinks, useUser } from "./session.ts";

export default function SignUpPage(): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  const destination = useDestination();
  const [recoveryCode, setRecoveryCode] = useState<string>();

  async function signUp(typed: Typed): Promise<void> {
    const body = {
      username: typed("username"),
      password: typed("password"),
      email: typed("email"),
      remember: Boolean(typed("remember")),
    };
    const login = await call(api.POST("/auth/signup", { body }));
    setRecoveryCode(login.recoveryCode);
    setUser(login.user);
  }

  if (recoveryCode) return <RecoveryCodePage code={recoveryCode} />;
  if (user && !user.guest) return <Navigate to={destination} replace />;
  const lead = user
    ? `The games that you played as ${user.username} come with you.`
    : "One account for every game.";
  return (
    <Page title="Sign up" lead={lead} width={480}>
      <Panel>
        <Form action="Create my account" submit={signUp}>
          {(field) => (
            <>
              <UsernameField description="Shown on the leaderboards." autoFocus {...field("username")} />
              <NewPasswordField label="Password" {...field("password")} />
              <EmailField {...field("email")} />
              <RememberField />
            </>
          )}
        </Form>
      </Panel>
      <Text ta="center">
        Already have an account?{" "}
        <Anchor component={Link} to={links.login}>
          Log in
        </Anchor>
      </Text>
    </Page>
  );
}
