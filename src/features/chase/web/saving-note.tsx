import { Anchor, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { ApiError } from "#platform/public/client.ts";
import { formatNumber, Trans, t } from "#platform/public/ui.ts";
import { useInvitesSignUp, useSignInLinks, useUser } from "#site/public/client.ts";
import { isOffline } from "../rules/offline.ts";
import { type Saving, useSaving, useUnsentGames, whatCounted } from "./saving.ts";

function Waiting({ trouble: { status, reply } }: { trouble: ApiError }): ReactNode {
  const { login } = useSignInLinks();
  if (reply.code === "auth/other-user" || reply.code === "chase/not-yours")
    return t("Someone else is logged in now. Your game is kept in this browser until you log in again.");
  if (status === 401)
    return (
      <Trans
        id="You have been logged out. Your game is kept in this browser, and is sent when you <link>log in again</link>."
        components={{ link: <Anchor component={Link} to={login} inherit /> }}
      />
    );
  const cause = reply.code === "chase/too-fast" ? t("The server's clock is behind.") : reply.error;
  return `${cause} ${t("Your game is kept in this browser, and is sent again by itself.")}`;
}

export function SavingNote({ saving: { id, result, refusal, trouble } }: { saving: Saving }): ReactNode {
  if (result === null) return null;
  if (isOffline({ id }) && !refusal)
    return (
      <Text role="status" size="sm">
        {result
          ? t("This game has reached the server. It was played offline, so it is not ranked.")
          : t("This game is kept in your browser, and is sent when there is a network. It is not ranked.")}
      </Text>
    );
  return (
    <Text role="status" size="sm">
      {result ? (
        <>
          {result.isLate
            ? whatCounted(result)
            : t("The server confirmed your score of {score}.", { score: formatNumber(result.score) })}{" "}
          <Anchor component={Link} to={`/chase/games/${result.id}`} inherit>
            {t("Watch the replay")}
          </Anchor>
        </>
      ) : refusal ? (
        `${t("The server refused this game.")} ${refusal.message}`
      ) : trouble ? (
        <Waiting trouble={trouble} />
      ) : (
        t("The server is checking your game…")
      )}
    </Text>
  );
}

export function Sending({ id }: { id: string }): ReactNode {
  return <SavingNote saving={useSaving(id)} />;
}

/** Says how the games that wait in the outbox are getting on. */
export function Outbox(): ReactNode {
  // A game leaves the outbox when it is answered, which is when its note matters.
  const [seen] = useState(() => new Set<string>());
  for (const id of useUnsentGames()) seen.add(id);
  return [...seen].map((id) => <Sending key={id} id={id} />);
}

export function GuestNote(): ReactNode {
  const { signup } = useSignInLinks();
  const invitesSignUp = useInvitesSignUp();
  if (!useUser()?.guest || !invitesSignUp) return null;
  return (
    <Text size="sm" c="dimmed">
      <Trans
        id="You are playing as a guest. <link>Sign up</link> to put your name to your scores."
        components={{ link: <Anchor component={Link} to={signup} inherit /> }}
      />
    </Text>
  );
}
