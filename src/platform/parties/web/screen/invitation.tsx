import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { Icon } from "../../../ui/icon.tsx";
import type { PartyView } from "../../contract.ts";
import { spaced } from "../../rules/code.ts";
import { addressOf } from "./address.ts";
import { Fitted } from "./fitted.tsx";
import classes from "./screen.module.css";

export function QrCode({ url }: { url: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg role="img" aria-label="QR code to join" viewBox={`0 0 ${size} ${size}`} className={classes.qr}>
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}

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
      {locked ? <Icon name="lock" size="4em" /> : <QrCode url={joinUrl} />}
    </section>
  );
}
