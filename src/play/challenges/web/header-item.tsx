import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { formatMoney, Icon, Trans, t } from "#platform/public/ui.ts";
import { useSocketEvents } from "#site/public/client.ts";
import type { ChallengeNews, ChallengeView } from "../contract.ts";
import classes from "./challenges.module.css";
import { useChallenges } from "./queries.ts";

const NEWS_SHOWN_MS = 8000;

/** Only a challenge that is done while the page is open gets a notice. */
function Cup({ waiting }: { waiting: ChallengeView[] }): ReactNode {
  const [told, setTold] = useState(() => waiting.map(({ id }) => id));
  const news = waiting.find(({ id }) => !told.includes(id));
  const newsId = news?.id;
  useEffect(() => {
    if (!newsId) return;
    const timer = setTimeout(() => setTold((before) => [...before, newsId]), NEWS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [newsId]);

  const label = t("{count, plural, one {# reward} other {# rewards}} to claim", { count: waiting.length });
  return (
    <>
      {waiting.length > 0 && (
        <Link to="/challenges" className={classes.waiting} aria-label={label} title={label}>
          <Icon name="cup" size={18} />
        </Link>
      )}
      <div className={classes.news} aria-live="polite">
        {news && (
          <p>
            <Trans
              id="<b>Challenge done: {task}.</b> Press the cup to claim {reward}."
              values={{ task: t(news.title), reward: formatMoney(news.reward) }}
              components={{ b: <b /> }}
            />
          </p>
        )}
      </div>
    </>
  );
}

export default function HeaderItem(): ReactNode {
  const challenges = useChallenges().data?.challenges;
  useSocketEvents<ChallengeNews>({ "challenge:claimed": () => refresh("challenges", "wallet") });
  return challenges && <Cup waiting={challenges.filter(({ done, claimed }) => done && !claimed)} />;
}
