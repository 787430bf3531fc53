import { Affix, Anchor, Notification } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Link, useLocation } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { useUser } from "#site/public/client.ts";
import { useNotices } from "./queries.ts";

const SHOWN_FOR = 12 * SECOND;
const REMEMBERED = 200;
const NONE: string[] = [];
const ACTIONS = { opened: "Play it", overtaken: "See the standings", won: "See the podium" };

/** Each notice comes up once in this browser, one at a time. Opening its event counts as seeing it. */
export default function Notices(): ReactNode {
  const [seen, setSeen] = useLocalStorage({
    key: `pitstop.notices.${useUser()?.id}`,
    defaultValue: NONE,
    getInitialValueInEffect: false,
  });
  const { pathname } = useLocation();
  const notices = useNotices();
  const latestWin = notices.find(({ kind }) => kind === "won")?.id;
  useEffect(() => void (latestWin && refresh("wallet")), [latestWin]);
  // A deeper page may be a game in progress, which a notice would cover.
  const mayShow = /^\/([^/]*|(events|seasons)\/.*)$/.test(pathname);
  const unseen = notices.filter(({ id }) => mayShow && !seen.includes(id));
  const known = unseen.find(({ link, kind }) => link === pathname && kind === "opened");
  const notice = known ?? unseen[0];
  const dismiss = (): void => setSeen([...(notice ? [notice.id] : []), ...seen].slice(0, REMEMBERED));

  const expire = useEffectEvent(() => document.hidden || dismiss());
  const [id, ms] = [notice?.id, known ? 0 : SHOWN_FOR];
  useEffect(() => {
    if (!id) return;
    const timer = setInterval(() => expire(), ms);
    return () => clearInterval(timer);
  }, [id, ms]);

  return (
    <Affix position={{ bottom: 16, left: 16 }} maw="calc(100vw - 32px)" zIndex={90} aria-live="polite">
      {notice && !known && (
        <Notification
          role="note"
          title={notice.text}
          withBorder
          closeButtonProps={{ "aria-label": "Close" }}
          onClose={dismiss}
        >
          <Anchor component={Link} to={notice.link} onClick={dismiss}>
            {ACTIONS[notice.kind]}
          </Anchor>
        </Notification>
      )}
    </Affix>
  );
}
