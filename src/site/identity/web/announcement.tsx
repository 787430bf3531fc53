import { type ReactNode, useState } from "react";
import { withStorage } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import classes from "./announcement.module.css";

const KEY = "pitstop.announcement";

/** Once closed, it stays closed in this browser until its words change. */
export default function Announcement({ text }: { text: string }): ReactNode {
  const [closed, setClosed] = useState(() => withStorage("local", (storage) => storage.getItem(KEY)));
  function close(): void {
    withStorage("local", (storage) => storage.setItem(KEY, text));
    setClosed(text);
  }
  if (closed === text) return null;
  return (
    <aside className={classes.announcement} aria-label={t("Announcement")}>
      <p dir="auto">{text}</p>
      <button type="button" aria-label={t("Close the announcement")} onClick={close}>
        ×
      </button>
    </aside>
  );
}
