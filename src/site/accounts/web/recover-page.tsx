import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { DeadEnd, Form, Page, Panel, t } from "#platform/public/ui.ts";
import { GuestGamesField, NewPasswordField, RememberField, UsernameField } from "./fields.tsx";
import { isRefusal } from "./link.ts";
import { useRecovery } from "./recovering.tsx";

export default function RecoverPage(): ReactNode {
  const resetToken = useSearchParams()[0].get("resetToken") ?? undefined;
  const { link, recover, lastStep } = useRecovery(resetToken);
  if (lastStep) return lastStep;
  if (link.error) {
    const isDead = isRefusal(link.error) && link.error.reply.code !== "auth/suspended";
    return (
      <DeadEnd title={isDead ? t("A dead link") : t("This link cannot be used now")}>
        {link.error.message}
      </DeadEnd>
    );
  }
  const username = link.data?.username;
  const prompt = username
    ? t("Choose a new password for {username}.", { username })
    : t("Choose a new password for your account.");
  return (
    <Page
      title={t("Forgotten password")}
      lead={
        resetToken
          ? prompt
          : t(
              "Use the recovery code that you got when you signed up. If you have lost it, ask an admin for a reset link.",
            )
      }
      width={480}
    >
      <Panel>
        <Form action={t("Set the new password")} submit={recover}>
          {(field) => (
            <>
              {!resetToken && (
                <>
                  <UsernameField label={t("Username or e-mail")} autoFocus {...field("username")} />
                  <TextInput
                    label={t("Recovery code")}
                    autoComplete="off"
                    spellCheck={false}
                    {...field("recoveryCode")}
                  />
                </>
              )}
              <NewPasswordField autoFocus={Boolean(resetToken)} {...field("newPassword")} />
              <RememberField />
              <GuestGamesField />
            </>
          )}
        </Form>
      </Panel>
    </Page>
  );
}
