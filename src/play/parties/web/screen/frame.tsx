import type { ReactNode } from "react";
import type { PartyView } from "../../contract.ts";
import { Brand } from "./brand.tsx";
import { JoinCorner } from "./invitation.tsx";
import classes from "./screen.module.css";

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
            <small>{kicker}</small> {title}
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
  if (hostAway) return <p>The host is away. Any player can take over on their phone.</p>;
  const [next] = playlist;
  return next ? (
    <p>
      <b>Up next</b> {next.title}
      {playlist.length > 1 && `, then ${playlist.length - 1} more`}
    </p>
  ) : (
    <p>
      <b>Up next</b> <bdi>{hostName}</bdi> picks a game
    </p>
  );
}
