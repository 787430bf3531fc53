import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { DeadEnd, Form, Page, Panel } from "#platform/public/ui.ts";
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
      <DeadEnd title={isDead ? "A dead link" : "This link cannot be used now"}>{link.error.message}</DeadEnd>
    );
  }
  return (
    <Page
      title="Forgotten password"
      lead={
        resetToken
          ? `Choose a new password for ${link.data?.username ?? "your account"}.`
          : "Use the recovery code that you got when you signed up. If you have lost it, ask an admin for a reset link."
      }
      width={480}
    >
      <Panel>
        <Form action="Set the new password" submit={recover}>
          {(field) => (
            <>
              {!resetToken && (
                <>
                  <UsernameField label="Username or e-mail" autoFocus {...field("username")} />
                  <TextInput
                    label="Recovery code"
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
