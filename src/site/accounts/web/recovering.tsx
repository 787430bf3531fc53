import { type ReactNode, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import type { Typed } from "#platform/public/ui.ts";
import { useLinkCheck } from "./link.ts";
import { despiteLostReply, logInInstead, type WithCode } from "./lost-reply.ts";
import { RecoveryCodePage } from "./recovery-code.tsx";
import { setUser, useUser } from "./session.ts";

const RECOVERED = "recovered";

interface Recovering {
  link: ReturnType<typeof useLinkCheck>;
  recover(typed: Typed): Promise<void>;
  /** The page to show once the password is set. */
  lastStep: ReactNode;
}

/** Sets a password with a reset link's token or a slip's code, or else with the form's recovery code. */
export function useRecovery(resetToken: string | undefined): Recovering {
  const user = useUser();
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const [nextCode, setNextCode] = useState<string>();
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

  // Without a code, the page was reloaded while it showed one.
  const isDone = nextCode !== undefined || (user !== null && state === RECOVERED);
  return { link, recover, lastStep: isDone && <RecoveryCodePage code={nextCode} /> };
}
