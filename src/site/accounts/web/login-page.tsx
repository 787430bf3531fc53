import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, Navigate, useSearchParams } from "react-router";
import { api, call, site } from "#platform/public/client.ts";
import { Form, Page, Panel, Trans, type Typed, t } from "#platform/public/ui.ts";
import { CurrentPasswordField, GuestGamesField, RememberField, UsernameField } from "./fields.tsx";
import { ProviderButton, ProviderNotice } from "./provider.tsx";
import { setUser, useDestination, useSignInLinks, useUser } from "./session.ts";

async function logIn(typed: Typed): Promise<void> {
  const body = {
    username: typed("username"),
    password: typed("password"),
    remember: Boolean(typed("remember")),
    keepGuestGames: Boolean(typed("keepGuestGames")),
  };
  setUser((await call(api.POST("/auth/login", { body }))).user);
}

export default function LoginPage(): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  const destination = useDestination();
  const isInvited = useSearchParams()[0].has("invite");
  if (user && !user.guest) return <Navigate to={destination} replace />;
  return (
    <Page title={t("Log in")} lead={t("Welcome back to the pits.")} width={480}>
      <ProviderNotice />
      <Panel>
        <ProviderButton />
        <Form action={t("Log in")} submit={logIn}>
          {(field) => (
            <>
              <UsernameField label={t("Username or e-mail")} autoFocus {...field("username")} />
              <CurrentPasswordField label={t("Password")} {...field("password")} />
              <RememberField />
              <GuestGamesField />
            </>
          )}
        </Form>
        <Anchor component={Link} to={links.recover}>
          {t("Forgot your password?")}
        </Anchor>
      </Panel>
      {(site.private || site.signup !== "open") && (
        <Text ta="center">
          <Trans
            id="First time here, with a slip? <link>Enter its code</link>"
            components={{ link: <Anchor component={Link} to={links.welcome} /> }}
          />
        </Text>
      )}
      {(site.signup !== "closed" || isInvited) && (
        <Text ta="center">
          <Trans
            id="New here? <link>Create an account</link>"
            components={{ link: <Anchor component={Link} to={links.signup} /> }}
          />
        </Text>
      )}
    </Page>
  );
}
