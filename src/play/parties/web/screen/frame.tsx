import type { ReactNode } from "react";
import { site } from "#platform/public/client.ts";
import { Icon, QrCode, Trans, t } from "#platform/public/ui.ts";
import type { PartyView, RoundView } from "../../contract.ts";
import { spaced } from "../../rules/code.ts";
import { addressOf } from "./address.ts";
import { Fitted } from "./fitted.tsx";
import classes from "./screen.module.css";

/** Whose party it is. */
export function Brand(): ReactNode {
  return (
    <div className={classes.brand}>
      {site.mark && <img src={site.mark} alt="" />}
      <bdi>{site.name}</bdi>
    </div>
  );
}

/** For latecomers. */
function JoinCorner({ party: { code, joinUrl, locked, status } }: { party: PartyView }): ReactNode {
  if (status === "ended") return null;
  return (
    <section aria-label={t("How to join")} className={classes.corner}>
      <div>
        <Fitted>{locked ? t("The room is locked") : addressOf(joinUrl)}</Fitted>
        <strong translate="no">
          <Fitted>{spaced(code)}</Fitted>
        </strong>
      </div>
      {locked ? <Icon name="lock" size="4em" /> : <QrCode url={joinUrl} className={classes.qr} />}
    </section>
  );
}

interface FrameProps {
  party: PartyView;
  /** The small line above the title. */
  kicker: string;
  title: string;
  clock?: ReactNode;
  /** The line at the foot. */
  news?: ReactNode;
  children: ReactNode;
}

/** What the scenes between the lobby and the podium have in common. */
export function Frame({ party, kicker, title, clock, news, children }: FrameProps): ReactNode {
  return (
    <div className={classes.frame}>
      <header>
        <div>
          <Brand />
          <h1>
            <small>
              <Fitted>{kicker}</Fitted>
            </small>{" "}
            <Fitted least={0.4}>{title}</Fitted>
          </h1>
        </div>
        <div>{clock}</div>
        <JoinCorner party={party} />
      </header>
      <div className={classes.scene}>{children}</div>
      <News>{news}</News>
    </div>
  );
}

export function News({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="status" className={classes.news}>
      {children}
    </div>
  );
}

export function UpNext({ party: { playlist, hostAway, hostName } }: { party: PartyView }): ReactNode {
  if (hostAway) return <p>{t("The host is away. Any player can take over on their phone.")}</p>;
  const [next, ...later] = playlist.filter(({ problem }) => !problem);
  return (
    <p>
      <b>{t("Up next")}</b>{" "}
      {next ? (
        t("{later, plural, =0 {{game}} other {{game}, then # more}}", {
          game: t(next.title),
          later: later.length,
        })
      ) : (
        <Trans
          id="<name>{host}</name> picks a game"
          values={{ host: hostName }}
          components={{ name: <bdi /> }}
        />
      )}
    </p>
  );
}

export function Stakes({ round }: { round: RoundView }): ReactNode {
  return round.practice ? (
    <p>
      <Trans id="<b>No points</b> this round is just for fun" components={{ b: <b /> }} />
    </p>
  ) : (
    <p>
      <Trans
        id="<b>{points, plural, one {# point} other {# points}}</b> to win"
        values={{ points: round.worth }}
        components={{ b: <b /> }}
      />
    </p>
  );
}
