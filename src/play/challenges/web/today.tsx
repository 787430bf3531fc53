import { Anchor, Button, Text } from "@mantine/core";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "react-router";
import { site, takeFocus } from "#platform/public/client.ts";
import { formatMoney, Icon, Loaded, Panel, PanelLink, plural } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { ChallengeDay, ChallengeView } from "../contract.ts";
import classes from "./challenges.module.css";
import { useChallenges } from "./queries.ts";

/** It brings the dialogs with it, which a visit with nothing to claim need not download. */
const ClaimButton = lazy(() => import("./claim-button.tsx"));

function Ring({ progress, goal, done }: ChallengeView): ReactNode {
  return (
    <span
      className={classes.ring}
      style={{ background: `conic-gradient(var(--accent) ${(100 * progress) / goal}%, var(--line) 0)` }}
      data-done={done}
      role="img"
      aria-label={done ? "Done" : `${progress} of ${goal}`}
    >
      <span>{done ? <Icon name="check" /> : `${progress}/${goal}`}</span>
    </span>
  );
}

function Row({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { game, title, link, reward, done, claimed } = challenge;
  const [wasPaid] = useState(claimed);
  return (
    <li className={classes.challenge}>
      <Ring {...challenge} />
      <div>
        <Text fw={800} lh={1.25}>
          {title}
        </Text>
        <Text size="sm" c="dimmed">
          {game} · {formatMoney(reward)}
        </Text>
      </div>
      {claimed ? (
        <Text fw={800} c="var(--good)" tabIndex={-1} ref={wasPaid ? undefined : takeFocus}>
          Paid
        </Text>
      ) : done ? (
        <Suspense>
          <ClaimButton {...challenge} />
        </Suspense>
      ) : (
        <Button component={Link} to={link} variant="default" aria-label={`Go: ${title}`}>
          Go
        </Button>
      )}
    </li>
  );
}

function Footnote({ endsAt }: ChallengeDay): ReactNode {
  const links = useSignInLinks();
  const [door, to] = site.signup === "closed" ? ["Log in", links.login] : ["Make an account", links.signup];
  const hours = Math.max(1, Math.ceil((Date.parse(endsAt) - Date.now()) / 3_600_000));
  return (
    <Text size="sm" c="dimmed">
      {useUser()?.guest === false ? (
        <>
          Rewards go into{" "}
          <Anchor component={Link} to="/wallet" inherit underline="always">
            your wallet
          </Anchor>
          . Claim them before the new ones come, within {plural(hours, "hour")}.
        </>
      ) : (
        <>
          <Anchor component={Link} to={to} inherit>
            {door}
          </Anchor>{" "}
          to take part. What you played today as a guest counts.
        </>
      )}
    </Text>
  );
}

export function Challenges({ aside }: { aside?: ReactNode }): ReactNode {
  return (
    <Panel title="Today's challenges" aside={aside}>
      <Loaded query={useChallenges()}>
        {(day) => (
          <>
            <ul className={classes.list}>
              {day.challenges.map((challenge) => (
                <Row key={challenge.id} challenge={challenge} />
              ))}
            </ul>
            <Footnote {...day} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export default function Today(): ReactNode {
  return <Challenges aside={<PanelLink to="/challenges">Championship</PanelLink>} />;
}
