import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { useParams } from "react-router";
import { PageTitle, useWakeLock } from "#platform/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { Controls } from "./controls.tsx";
import classes from "./screen.module.css";
import { Show } from "./show.tsx";
import { useFeed } from "./use-feed.ts";

function Broadcast({ token }: { token: string }): ReactNode {
  const { watched, live, link } = useFeed(token);
  if (link === "refused")
    return (
      <div className={classes.notice}>
        <h1>No party on this screen</h1>
        <p>This link is incomplete, or its party is gone. Open the big screen again from the host's page.</p>
        <a href={PAGES.parties} className={classes.button}>
          Go to the parties
        </a>
      </div>
    );
  if (!watched)
    return (
      <div className={classes.notice}>
        <h1>Tuning in…</h1>
      </div>
    );
  return (
    <>
      <Show watched={watched} live={live} />
      {link === "down" && (
        <p role="alert" className={classes.offline}>
          Reconnecting…
        </p>
      )}
      <Controls />
    </>
  );
}

/** It stands beside the site's shell, which its stylesheet hides. */
export default function ScreenPage(): ReactNode {
  const { token = "" } = useParams();
  useWakeLock();
  return createPortal(
    <main className={classes.screen}>
      <PageTitle>Big screen</PageTitle>
      <Broadcast key={token} token={token} />
    </main>,
    document.body,
  );
}
