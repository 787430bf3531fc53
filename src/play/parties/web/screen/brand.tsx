import type { ReactNode } from "react";
import { site } from "#platform/public/client.ts";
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
