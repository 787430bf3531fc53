import type { ReactNode } from "react";
import { Link } from "react-router";
import { site } from "#platform/public/client.ts";
import { Icon, t } from "#platform/public/ui.ts";
import classes from "./welcome.module.css";

/** Above a private site's login form, which is all that an outsider sees of it. */
export default function Welcome(): ReactNode {
  return (
    <div className={classes.welcome}>
      <img src={site.mark ?? "/api/site/icons/192"} alt="" height={80} />
      <strong dir="auto">{site.name}</strong>
      {site.tagline && <p dir="auto">{site.tagline}</p>}
      <small>
        <Icon name="lock" size={16} /> {t("For members only.")}{" "}
        <Link to="/join">{t("Here for a party?")}</Link>
      </small>
    </div>
  );
}
