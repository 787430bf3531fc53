import { Anchor, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Navigate } from "react-router";
import { ApiError, api, call, refresh, site } from "#platform/public/client.ts";
import { DeadEnd, Form, Loaded, Page, Panel, type Typed } from "#platform/public/ui.ts";
import { PAGES } from "../../accounts/pages.ts";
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
      <DeadEnd title="This sign-in has ended" action="Sign in again" to={PAGES.login}>
        It waits for half an hour, in the browser where it began. If you have a slip, keep it at hand.
      </DeadEnd>
    );
  return (
    <Page
      title="Do you have a slip?"
      lead={`If you were given a slip for ${site.name}, an account is waiting for you.`}
      width={480}
    >
      <Loaded query={newcomer}>
        {({ label, next }) => (
          <>
            <Text style={{ overflowWrap: "anywhere" }}>
              You signed in with {site.sso}
              {label && ` as ${label}`}.{" "}
              <Anchor href={`/auth/oidc?${new URLSearchParams({ next, remember: "false" })}`} inherit>
                Not you?
              </Anchor>
            </Text>
            <Panel title="I have a slip">
              <Form action="Open my account" submit={withSlip}>
                {(field) => (
                  <TextInput
                    label="The code on your slip"
                    description={`You need it only this once. After that, you log in with ${site.sso}.`}
                    placeholder="XXXXX-XXXXX-XXXXX"
                    autoComplete="off"
                    autoCapitalize="characters"
                    spellCheck={false}
                    {...field("slip")}
                  />
                )}
              </Form>
            </Panel>
            <Panel title="I have none">
              <Text size="sm">
                If you have lost yours, ask for a new one. Going on without it would give you a second
                account.
              </Text>
              <Form action="Continue without a slip" color="navy" submit={withNone}>
                {(field) =>
                  needsCode && (
                    <TextInput
                      label="Sign-up code"
                      description="The site's host has it."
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
