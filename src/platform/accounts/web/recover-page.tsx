import { TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router";
import { api, call } from "../../ui/api.ts";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { Form, type Typed } from "../../ui/form.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { GuestGamesField, NewPasswordField, RememberField, UsernameField } from "./fields.tsx";
import { useLinkCheck } from "./link.ts";
import { despiteLostReply, logInInstead, type WithCode } from "./lost-reply.ts";
import { RecoveryCodePage } from "./recovery-code.tsx";
import { setUser, useUser } from "./session.ts";

const RECOVERED = "recovered";

export default function RecoverPage(): ReactNode {
  const user = useUser();
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const [nextCode, setNextCode] = useState<string>();
  const resetToken = useSearchParams()[0].get("resetToken") ?? undefined;
  const link = useLinkCheck("recover", resetToken);

  async function recover(typed: Typed): Promise<void> {
    const body = {
      username: typed("username"),
      recoveryCode: typed("recoveryCode"),
      resetToken,
      newPassword: typed("newPassword"),
      remember: Boolean(typed("remember")),
      keepGuestGames: Boolean(typed("keepGuestGames")),
    };
    const login = await despiteLostReply<WithCode>(
      (fetch) => call(api.POST("/auth/recover", { body, fetch })),
      () =>
        logInInstead({ ...body, username: link.data?.username ?? body.username, password: body.newPassword }),
    );
    setNextCode(login.recoveryCode);
    setUser(login.user);
    navigate({ search }, { replace: true, state: RECOVERED });
  }

  if (nextCode) return <RecoveryCodePage code={nextCode} />;
  // The page was reloaded while it showed the code.
  if (user && state === RECOVERED) return <RecoveryCodePage />;
  if (link.error) return <DeadEnd title="A dead link">{link.error.message}</DeadEnd>;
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
