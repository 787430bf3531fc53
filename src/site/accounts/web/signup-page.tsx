import { Anchor, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link, Navigate, useNavigate, useSearchParams } from "react-router";
import { ApiError, api, call, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Loading, Page, Panel, Trans, type Typed, t } from "#platform/public/ui.ts";
import { useCodeOpener } from "./code-form.tsx";
import { EmailField, NewPasswordField, RememberField, UsernameField, VisitorGamesField } from "./fields.tsx";
import { isRefusal, useLinkCheck } from "./link.ts";
import { despiteLostReply, logInInstead, type WithCode } from "./lost-reply.ts";
import { AlreadyIn, DeadInvitation, SignUpClosed } from "./no-sign-up.tsx";
import { ProviderButton, ProviderNotice } from "./provider.tsx";
import { RecoveryCodePage } from "./recovery-code.tsx";
import { joinAsGuest, setUser, useDestination, useSignInLinks, useUser } from "./session.ts";

export default function SignUpPage(): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  const destination = useDestination();
  const [recoveryCode, setRecoveryCode] = useState<string>();
  const givenCode = useSearchParams()[0].get("code");
  const [signupCode, setSignupCode] = useState(givenCode ?? "");
  // Single sign-on comes back with an empty code when it needs one.
  const [wasCodeRefused, setCodeRefused] = useState(givenCode === "");
  const [isTaken, setTaken] = useState(false);
  const invite = useSearchParams()[0].get("invite") || undefined;
  const invitation = useLinkCheck("invite", invite);
  const navigate = useNavigate();
  const openCode = useCodeOpener();
  const playAsGuest = useAction({
    mutationFn: () => joinAsGuest(signupCode),
    onSuccess: () => navigate(destination),
  });

  async function signUp(typed: Typed): Promise<void> {
    const body = {
      username: typed("username"),
      password: typed("password"),
      email: typed("email"),
      signupCode,
      invite,
      remember: Boolean(typed("remember")),
    };
    const login = await despiteLostReply<WithCode>(
      (fetch) => call(api.POST("/auth/signup", { body, fetch })),
      () => logInInstead({ ...body, username: body.username || body.email }),
    ).catch(async (error) => {
      const code = error instanceof ApiError && error.reply.code;
      if (code === "auth/wrong-signup-code") {
        setCodeRefused(true);
        // Someone with a slip has an account already.
        if (signupCode.trim() && (await openCode("slip", signupCode))) return undefined;
      }
      setTaken(code === "accounts/username-taken");
      throw error;
    });
    if (!login) return;
    setRecoveryCode(login.recoveryCode);
    setUser(login.user);
  }

  if (recoveryCode || user?.recoveryCodeUnsaved) return <RecoveryCodePage code={recoveryCode} />;
  if (user && !user.guest)
    return invite ? <AlreadyIn username={user.username} /> : <Navigate to={destination} replace />;
  if (isRefusal(invitation.error)) return <DeadInvitation refusal={invitation.error} />;
  if (invitation.isLoading) return <Loading />;
  if (site.signup === "closed" && !invite) return <SignUpClosed />;
  // A guest has given the code, and is asked again only if it has changed since.
  const needsCode = !invite && ((site.signup === "code" && !user) || wasCodeRefused);
  const lead = user
    ? t("The games that you played as {name} come with you.", { name: user.nickname ?? user.username })
    : invite
      ? t("You are invited to {site}. One account for every game.", { site: site.name })
      : t("One account for every game.");
  return (
    <Page title={t("Sign up")} lead={lead} width={480}>
      <ProviderNotice />
      <Panel>
        <Form action={t("Create my account")} submit={signUp}>
          {(field) => (
            <>
              {needsCode && (
                <TextInput
                  label={t("Sign-up code")}
                  description={t("The site's host has it.")}
                  autoComplete="off"
                  autoFocus={!signupCode}
                  value={signupCode}
                  onChange={({ target }) => setSignupCode(target.value)}
                  {...field("signupCode")}
                />
              )}
              <ProviderButton />
              <UsernameField
                description={t("Shown on the leaderboards.")}
                autoFocus={!needsCode}
                {...field("username")}
              />
              {isTaken && field("username").error && (
                <Text size="sm">
                  <Trans
                    id="If it is yours, or you have just tried to sign up with it, <link>log in instead</link>."
                    components={{ link: <Anchor component={Link} to={links.login} inherit /> }}
                  />
                </Text>
              )}
              <NewPasswordField label={t("Password")} {...field("password")} />
              <EmailField {...field("email")} />
              <RememberField />
              <VisitorGamesField />
            </>
          )}
        </Form>
        {needsCode && !user && !site.private && (
          <ActionButton action={playAsGuest} variant="default" size="md">
            {t("Play as a guest, with the code alone")}
          </ActionButton>
        )}
      </Panel>
      <Text ta="center">
        <Trans
          id="Already have an account? <link>Log in</link>"
          components={{ link: <Anchor component={Link} to={links.login} /> }}
        />
      </Text>
    </Page>
  );
}
