import { type ReactNode, useMemo } from "react";
import classes from "./screen.module.css";

const ruler = document.createElement("canvas").getContext("2d");

/** With a little to spare, since the font may not have arrived yet. */
function emsOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = "900 100px 'Nunito Variable', system-ui, sans-serif";
  return Math.max(1, ruler.measureText(text).width / 96);
}

/** One line of anybody's text. It shrinks to fit its box, down to the share `least` of its size, and is then cut. */
export function Fitted({ children, least = 0.5 }: { children: string; least?: number }): ReactNode {
  const ems = useMemo(() => emsOf(children), [children]);
  return (
    <span className={classes.fitted}>
      <bdi style={{ fontSize: `clamp(${least}em, ${100 / ems}cqw, 1em)` }}>{children}</bdi>
    </span>
  );
}
