// What the sign-up page shows to someone whom its form would not let in.
import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type ApiError, site } from "#platform/public/client.ts";
import { DeadEnd, Page, Panel } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { CodeForm } from "./code-form.tsx";
import { useSignInLinks } from "./session.ts";

const TITLES: Record<string, string> = {
  "auth/invite-spent": "This invitation is used up",
  "auth/invite-expired": "This invitation has expired",
};

export function DeadInvitation({ refusal }: { refusal: ApiError }): ReactNode {
  const way =
    site.signup === "closed"
      ? { action: "Log in", to: PAGES.login }
      : { action: "Sign up without it", to: PAGES.signup };
  return (
    <DeadEnd title={TITLES[refusal.reply.code] ?? "This invitation is mistyped or withdrawn"} {...way}>
      Ask whoever invited you for a new one. If you have signed up with it already, just log in.
    </DeadEnd>
  );
}

export function AlreadyIn({ username }: { username: string }): ReactNode {
  return (
    <DeadEnd title="You are in already">
      You are logged in as {username}. Someone else who wants to use this invitation here must log you out
      first.
    </DeadEnd>
  );
}

export function SignUpClosed(): ReactNode {
  return (
    <Page
      title="Sign-up is closed"
      lead="Joining this site takes an invitation. Ask its host for one."
      width={480}
    >
      <Panel>
        <CodeForm kind="invite" />
      </Panel>
      <Text ta="center">
        Already have an account?{" "}
        <Anchor component={Link} to={useSignInLinks().login}>
          Log in
        </Anchor>
      </Text>
    </Page>
  );
}
