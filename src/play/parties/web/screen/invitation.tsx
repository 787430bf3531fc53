import type { ReactNode } from "react";
import { Icon, QrCode } from "#platform/public/ui.ts";
import type { PartyView } from "../../contract.ts";
import { spaced } from "../../rules/code.ts";
import { addressOf } from "./address.ts";
import { Fitted } from "./fitted.tsx";
import classes from "./screen.module.css";

/** For latecomers. */
export function JoinCorner({ party: { code, joinUrl, locked, status } }: { party: PartyView }): ReactNode {
  if (status === "ended") return null;
  return (
    <section aria-label="How to join" className={classes.corner}>
      <div>
        <Fitted>{locked ? "The room is locked" : addressOf(joinUrl)}</Fitted>
        <strong>
          <Fitted>{spaced(code)}</Fitted>
        </strong>
      </div>
      {locked ? <Icon name="lock" size="4em" /> : <QrCode url={joinUrl} className={classes.qr} />}
    </section>
  );
}
