// What the sign-up page shows to someone whom its form would not let in.

import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { type ApiError, site } from "#platform/public/client.ts";
import { DeadEnd, Page, Panel, Trans, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { CodeForm } from "./code-form.tsx";
import { useSignInLinks } from "./session.ts";

const TITLES: Record<string, string> = {
  "auth/invite-spent": msg("This invitation is used up"),
  "auth/invite-expired": msg("This invitation has expired"),
};

export function DeadInvitation({ refusal }: { refusal: ApiError }): ReactNode {
  const way =
    site.signup === "closed"
      ? { action: t("Log in"), to: PAGES.login }
      : { action: t("Sign up without it"), to: PAGES.signup };
  return (
    <DeadEnd
      title={t(TITLES[refusal.reply.code] ?? msg("This invitation is mistyped or withdrawn"))}
      {...way}
    >
      {t("Ask whoever invited you for a new one. If you have signed up with it already, just log in.")}
    </DeadEnd>
  );
}

export function AlreadyIn({ username }: { username: string }): ReactNode {
  return (
    <DeadEnd title={t("You are in already")}>
      {t(
        "You are logged in as {username}. Someone else who wants to use this invitation here must log you out first.",
        { username },
      )}
    </DeadEnd>
  );
}

export function SignUpClosed(): ReactNode {
  return (
    <Page
      title={t("Sign-up is closed")}
      lead={t("Joining this site takes an invitation. Ask its host for one.")}
      width={480}
    >
      <Panel>
        <CodeForm kind="invite" />
      </Panel>
      <Text ta="center">
        <Trans
          id="Already have an account? <link>Log in</link>"
          components={{ link: <Anchor component={Link} to={useSignInLinks().login} /> }}
        />
      </Text>
    </Page>
  );
}
