import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { accentVariables, type Theme } from "../rules/accent.ts";
import { type Identity, USUAL_TAGLINE } from "../rules/identity.ts";
import classes from "./preview.module.css";

function Mark({ logo, accent }: Identity): ReactNode {
  if (logo) return <img className={classes.mark} src={`${logo}/thumbnail`} alt="" />;
  return (
    <svg className={classes.mark} viewBox="0 0 40 40" aria-hidden="true">
      <path d="M0 0h40v40H0z" fill={accent} />
      <g transform="skewX(-8) translate(3)">
        <path fill="#10162f" d="M8 7h25v18H12v9H8z" />
        <path fill="#fff" d="M12 7h7v6h-7zM26 7h7v6h-7zM19 13h7v6h-7zM12 19h7v6h-7zM26 19h7v6h-7z" />
      </g>
    </svg>
  );
}

function HomePage({ draft, theme }: { draft: Identity; theme: Theme }): ReactNode {
  return (
    <div className={classes.page} data-theme={theme} style={accentVariables(draft.accent, theme)}>
      <div className={classes.bar}>
        <Mark {...draft} />
        <b>{draft.name}</b>
      </div>
      {draft.announcement && <p className={classes.announcement}>{draft.announcement}</p>}
      <div className={classes.hero}>
        <b>
          {t("Pull in.")} <em>{t("Play a round.")}</em>
        </b>
        <p>{draft.tagline || t(USUAL_TAGLINE)}</p>
      </div>
      <div className={classes.card}>
        <span>{theme === "dark" ? t("The dark theme") : t("The light theme")}</span>
        <b>{t("Play")}</b>
      </div>
    </div>
  );
}

/** The site as it would be: its home page in both themes, and a link to it in a chat. */
export function Preview({ draft }: { draft: Identity }): ReactNode {
  return (
    <div className={classes.preview}>
      <HomePage draft={draft} theme="light" />
      <HomePage draft={draft} theme="dark" />
      <div className={classes.link}>
        <Mark {...draft} />
        <div>
          <b>{draft.name}</b>
          <p>{draft.tagline || t(USUAL_TAGLINE)}</p>
          <small>
            {location.host} · {t("a link in a chat")}
          </small>
        </div>
      </div>
    </div>
  );
}
