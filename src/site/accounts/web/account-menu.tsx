import { Button, Menu, Text, UnstyledButton } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "react-router";
import { api, call, flushOutbox, refresh } from "#platform/public/client.ts";
import { Confirm, type Question, t } from "#platform/public/ui.ts";
import type { OwnUser } from "../contract.ts";
import { Portrait } from "./player.tsx";
import { leaveBrowser, useSignInLinks } from "./session.ts";
import { useInvitesSignUp } from "./sign-up-invitation.ts";

const FollowAccount = lazy(() => import("./account-news.tsx"));

export default function AccountMenu({ user }: { user: OwnUser }): ReactNode {
  const links = useSignInLinks();
  const invitesSignUp = useInvitesSignUp();
  const name = user.nickname ?? user.username;
  const [question, setQuestion] = useState<Question>();
  const { mutate: logOut } = useMutation({
    async mutationFn() {
      await flushOutbox();
      await call(api.POST("/auth/logout", { body: {} }));
    },
    onSuccess: () => leaveBrowser(user, { isForGood: user.guest }),
    onError: ({ message }) =>
      setQuestion({
        title: t("You are still logged in"),
        text: message,
        action: t("Try again"),
        onConfirm: () => logOut(),
      }),
  });
  const guestWarning: Question = {
    title: t("Log out and lose your games?"),
    text: t(
      "A guest has no password, so there is no way back to these games and scores. Sign up first to keep them.",
    ),
    action: t("Log out anyway"),
    onConfirm: () => logOut(),
  };

  return (
    <>
      {user.guest && invitesSignUp && (
        <Button component={Link} to={links.signup} size="compact-md" visibleFrom="sm">
          {t("Sign up")}
        </Button>
      )}
      <Suspense>{!user.guest && <FollowAccount />}</Suspense>
      {/* A role that the command line gave may reach no socket. */}
      <Menu
        position="bottom-end"
        width={220}
        shadow="md"
        withInitialFocusPlaceholder={false}
        onOpen={() => refresh("session")}
      >
        <Menu.Target>
          <UnstyledButton
            aria-label={t("Account of {name}", { name })}
            display="flex"
            style={{ gap: 8, alignItems: "center" }}
          >
            <Portrait user={user} size={34} />
            <Text span fw={800} maw={100} truncate visibleFrom="sm">
              {name}
            </Text>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          {user.recoveryCodeUnsaved && (
            <Menu.Item component={Link} to={links.signup} fw={800}>
              {t("Keep a recovery code")}
            </Menu.Item>
          )}
          <Menu.Item component={Link} to="/user">
            {t("My Profile")}
          </Menu.Item>
          <Menu.Item component={Link} to="/user/edit">
            {t("Edit profile")}
          </Menu.Item>
          <Menu.Item component={Link} to="/duels">
            {t("Duels")}
          </Menu.Item>
          {!user.guest && (
            <>
              <Menu.Item component={Link} to="/inbox">
                {t("Inbox")}
              </Menu.Item>
              <Menu.Item component={Link} to="/groups">
                {t("Groups")}
              </Menu.Item>
              <Menu.Item component={Link} to="/wallet">
                {t("Wallet")}
              </Menu.Item>
            </>
          )}
          {user.role !== "user" && (
            <Menu.Item component={Link} to="/admin">
              {user.role === "admin" ? t("Admin") : t("Moderation")}
            </Menu.Item>
          )}
          {user.guest && (
            <>
              {invitesSignUp && (
                <Menu.Item component={Link} to={links.signup}>
                  {t("Sign up and keep my games")}
                </Menu.Item>
              )}
              <Menu.Item component={Link} to={links.login}>
                {t("Log in")}
              </Menu.Item>
            </>
          )}
          <Menu.Item onClick={() => (user.guest ? setQuestion(guestWarning) : logOut())}>
            {t("Log out")}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </>
  );
}
