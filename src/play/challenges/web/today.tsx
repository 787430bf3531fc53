import { Button } from "@mantine/core";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link } from "react-router";
import { site, takeFocus } from "#platform/public/client.ts";
import { HOUR } from "#platform/public/shared.ts";
import { formatMoney, HomePanel, Icon, Loaded, Trans, t } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { ChallengeDay, ChallengeView } from "../contract.ts";
import { PAGES } from "../pages.ts";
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
      aria-label={done ? t("Done") : t("{progress} of {goal}", { progress, goal })}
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
      <p>
        <b>{t(title)}</b>{" "}
        <small>
          {t(game)} · {formatMoney(reward)}
        </small>
      </p>
      {claimed ? (
        <strong tabIndex={-1} ref={wasPaid ? undefined : takeFocus}>
          {t("Paid")}
        </strong>
      ) : done ? (
        <Suspense>
          <ClaimButton {...challenge} />
        </Suspense>
      ) : (
        <Button
          component={Link}
          to={link}
          variant="default"
          px="sm"
          aria-label={t("Go: {task}", { task: t(title) })}
        >
          {t("Go")}
        </Button>
      )}
    </li>
  );
}

function Footnote({ endsAt }: ChallengeDay): ReactNode {
  const { login, signup } = useSignInLinks();
  const hours = Math.max(1, Math.ceil((Date.parse(endsAt) - Date.now()) / HOUR));
  return (
    <p className={classes.footnote}>
      {useUser()?.guest === false ? (
        <Trans
          id="Rewards go into <link>your wallet</link>. Claim them before the new ones come, within {hours, plural, one {# hour} other {# hours}}."
          values={{ hours }}
          components={{ link: <Link to="/wallet" /> }}
        />
      ) : site.signup === "closed" ? (
        <Trans
          id="<link>Log in</link> to take part. What you played today as a guest counts."
          components={{ link: <Link to={login} /> }}
        />
      ) : (
        <Trans
          id="<link>Make an account</link> to take part. What you played today as a guest counts."
          components={{ link: <Link to={signup} /> }}
        />
      )}
    </p>
  );
}

/** `isBesideBoard` leaves out the link to the championship. */
export default function Challenges({ isBesideBoard = false }): ReactNode {
  const query = useChallenges();
  if (query.data?.challenges.length === 0) return null;
  return (
    <HomePanel
      title={t("Today's challenges")}
      more={isBesideBoard ? undefined : { label: t("Championship"), to: PAGES.challenges }}
    >
      <Loaded query={query}>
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
    </HomePanel>
  );
}
