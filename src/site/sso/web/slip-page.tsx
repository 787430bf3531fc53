import { Anchor, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Navigate } from "react-router";
import { ApiError, api, call, refresh, site } from "#platform/public/client.ts";
import { DeadEnd, Form, Loaded, Page, Panel, type Typed, t } from "#platform/public/ui.ts";
import { PAGES } from "../../accounts/pages.ts";
import { CODE_SHAPE } from "../../accounts/web/code-form.tsx";
import { isRefusal } from "../../accounts/web/link.ts";
import { setUser, useUser } from "../../accounts/web/session.ts";
import type { SlipAnswer } from "../contract.ts";

/** Where a first single sign-on leads while the site has unused slips. */
export default function SlipPage(): ReactNode {
  const user = useUser();
  const [needsCode, setNeedsCode] = useState(false);
  const newcomer = useQuery({
    queryKey: ["sso-newcomer"],
    queryFn: () => call(api.POST("/auth/oidc/slip/check")),
  });

  async function answer(body: SlipAnswer): Promise<void> {
    const login = await call(api.POST("/auth/oidc/slip", { body })).catch(async (error) => {
      const code = error instanceof ApiError && error.reply.code;
      if (code === "auth/wrong-signup-code") setNeedsCode(true);
      if (code === "sso/stale") await refresh("sso-newcomer");
      throw error;
    });
    setUser(login.user);
  }
  // The whole link may have been pasted.
  const withSlip = (typed: Typed): Promise<void> => answer({ slip: typed("slip").replace(/^.*=/, "") });
  const withNone = (typed: Typed): Promise<void> => answer({ slip: null, signupCode: typed("signupCode") });

  if (user && !user.guest && !newcomer.isPending) return <Navigate to={newcomer.data?.next ?? "/"} replace />;
  if (isRefusal(newcomer.error))
    return (
      <DeadEnd title={t("This sign-in has ended")} action={t("Sign in again")} to={PAGES.login}>
        {t("It waits for half an hour, in the browser where it began. If you have a slip, keep it at hand.")}
      </DeadEnd>
    );
  return (
    <Page
      title={t("Do you have a slip?")}
      lead={t("If you were given a slip for {site}, an account is waiting for you.", { site: site.name })}
      width={480}
    >
      <Loaded query={newcomer}>
        {({ label, next }) => (
          <>
            <Text style={{ overflowWrap: "anywhere" }}>
              {label
                ? t("You signed in with {provider} as {account}.", { provider: site.sso, account: label })
                : t("You signed in with {provider}.", { provider: site.sso })}{" "}
              <Anchor href={`/auth/oidc?${new URLSearchParams({ next, remember: "false" })}`} inherit>
                {t("Not you?")}
              </Anchor>
            </Text>
            <Panel title={t("I have a slip")}>
              <Form action={t("Open my account")} submit={withSlip}>
                {(field) => (
                  <TextInput
                    label={t("The code on your slip")}
                    description={t("You need it only this once. After that, you log in with {provider}.", {
                      provider: site.sso,
                    })}
                    placeholder={CODE_SHAPE}
                    autoComplete="off"
                    autoCapitalize="characters"
                    spellCheck={false}
                    {...field("slip")}
                  />
                )}
              </Form>
            </Panel>
            <Panel title={t("I have none")}>
              <Text size="sm">
                {t(
                  "If you have lost yours, ask for a new one. Going on without it would give you a second account.",
                )}
              </Text>
              <Form action={t("Continue without a slip")} color="navy" submit={withNone}>
                {(field) =>
                  needsCode && (
                    <TextInput
                      label={t("Sign-up code")}
                      description={t("The site's host has it.")}
                      autoComplete="off"
                      autoFocus
                      {...field("signupCode")}
                    />
                  )
                }
              </Form>
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
