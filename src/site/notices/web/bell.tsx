import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatNumber, Icon, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import classes from "./notices.module.css";
import { Popup } from "./popup.tsx";
import { type NoticeKinds, useUnread } from "./unread.ts";

const MOST_SHOWN = 9;

/** In the navigation bar: the way to the inbox, with the number of unread notices. */
export default function Bell({ kinds }: { kinds: NoticeKinds }): ReactNode {
  const [unread, markRead] = useUnread();
  const count = unread.length;
  const label = t("{count, plural, =0 {Inbox} other {Inbox, # unread}}", { count });
  return (
    <>
      <Link
        to={PAGES.inbox}
        className={classes.bell}
        data-empty={count === 0}
        aria-label={label}
        title={label}
      >
        <Icon name="bell" size={22} />
        {count > 0 && (
          <span>{count > MOST_SHOWN ? `${formatNumber(MOST_SHOWN)}+` : formatNumber(count)}</span>
        )}
      </Link>
      <Popup kinds={kinds} unread={unread} markRead={markRead} />
    </>
  );
}
