import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ApiError } from "#platform/public/client.ts";
import { useSignInLinks } from "#site/public/client.ts";

/** Why the moves in the outbox have not arrived, and what will get them there. */
export function Delay({ trouble: { status, reply } }: { trouble: ApiError }): ReactNode {
  const { login } = useSignInLinks();
  const isOtherUser = reply.code === "auth/other-user" || reply.code === "solitaire/not-yours";
  if (status === 403 && !isOtherUser) return <span>{reply.error} Your moves are kept.</span>;
  if (status !== 401 && !isOtherUser)
    return <span>Reconnecting. Your moves are kept, and sent when the server answers.</span>;
  return (
    <span>
      {isOtherUser ? "Someone else is logged in now." : "You are logged out."} Your moves are kept until you{" "}
      <Anchor component={Link} to={login} inherit c="inherit" underline="always">
        log in again
      </Anchor>
      .
    </span>
  );
}
