import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/languages/current.ts";
import { Column, Panel } from "#platform/ui/page.tsx";
import { LoggedIn } from "#site/accounts/web/member.tsx";
import { PlayerHeading } from "#site/accounts/web/player.tsx";
import { useSignInLinks } from "#site/accounts/web/session.ts";
import { Sections } from "./sections.tsx";

function GuestInvitation(): ReactNode {
  return (
    <Panel>
      <Group justify="space-between">
        <Text>
          {t("You are playing as a guest, in this browser only. With an account, your games follow you.")}
        </Text>
        <Button component={Link} to={useSignInLinks().signup}>
          {t("Sign up and keep my games")}
        </Button>
      </Group>
    </Panel>
  );
}

function CodeReminder(): ReactNode {
  return (
    <Panel>
      <Group justify="space-between">
        <Text>
          {t("Without your recovery code, only an admin can help you if you forget your password.")}
        </Text>
        <Button component={Link} to={useSignInLinks().signup}>
          {t("Keep a recovery code")}
        </Button>
      </Group>
    </Panel>
  );
}

export default function ProfilePage(): ReactNode {
  return (
    <LoggedIn>
      {(user) => (
        <Column title={t("My Profile")}>
          <PlayerHeading user={user}>
            <Group gap="xs">
              <Button component={Link} to={`/players/${encodeURIComponent(user.username)}`} variant="default">
                {t("My public page")}
              </Button>
              <Button component={Link} to="/user/edit" variant="default">
                {t("Edit profile")}
              </Button>
            </Group>
          </PlayerHeading>
          {user.guest && <GuestInvitation />}
          {user.recoveryCodeUnsaved && <CodeReminder />}
          <Sections kind="ProfileSection" />
        </Column>
      )}
    </LoggedIn>
  );
}
