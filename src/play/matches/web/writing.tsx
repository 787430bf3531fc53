// What the games share in which players write for the screen.

import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { MatchProps } from "../../web/feature.ts";
import classes from "./writing.module.css";

const SHRINK = 0.92;
const LEAST_SIZE = 0.25;
/** Down to this share of its size, text would rather shrink than break a word. */
const LEAST_UNBROKEN = 0.45;

/** Anybody's text, in the middle of its parent's box, and as large as fits. The parent must be positioned. */
export function FitText({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLSpanElement>(null);
  const text = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, text.current];
    if (!outer || !inner) return;
    function fit(): void {
      for (let size = 1; outer && inner && size > LEAST_SIZE; size *= SHRINK) {
        inner.style.fontSize = `${size}em`;
        inner.style.overflowWrap = size < LEAST_UNBROKEN ? "anywhere" : "normal";
        if (inner.offsetHeight <= outer.clientHeight && inner.offsetWidth <= outer.clientWidth) return;
      }
    }
    const observer = new ResizeObserver(fit);
    observer.observe(outer);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, [children]);
  return (
    <span ref={box} className={classes.fit}>
      <span ref={text} dir="auto">
        {children}
      </span>
    </span>
  );
}

interface PromptPageProps {
  /** The small line above the prompt. */
  kicker?: string;
  prompt: string;
  /** `h2` inside a page that has a heading of its own. */
  Heading?: "h1" | "h2";
  children?: ReactNode;
}

/** On a phone: a prompt, with what there is to do below it, or beside it when the phone lies sideways. */
export function PromptPage({ kicker, prompt, Heading = "h1", children }: PromptPageProps): ReactNode {
  return (
    <div className={classes.page}>
      <div key={prompt} className={classes.prompt}>
        {kicker && <p>{kicker}</p>}
        <Heading dir="auto">{prompt}</Heading>
      </div>
      <div className={classes.below}>{children}</div>
    </div>
  );
}

interface HostCheckProps extends Pick<MatchProps, "match"> {
  title: string;
  hint: string;
  /** The rows. */
  children: ReactNode;
}

/** The host's list of what was written. For one who plays it starts closed, so that it spoils nothing. */
export function HostCheck({ match, title, hint, children }: HostCheckProps): ReactNode {
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? (!match.isPlayer || match.paused || match.lengthMs === null);
  return (
    <section className={classes.check} aria-label={t("Only you see this")}>
      <button type="button" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
        {title}
      </button>
      {isOpen && (
        <>
          <p>{hint}</p>
          <ul>{children}</ul>
        </>
      )}
    </section>
  );
}

interface CheckRowProps extends Pick<MatchProps, "act"> {
  text: string;
  isHidden: boolean;
  children: ReactNode;
}

/** One answer in that list, with the button for the actions of `hidingActions`. */
export function CheckRow({ text, isHidden, act, children }: CheckRowProps): ReactNode {
  return (
    <li className={classes.row} data-hidden={isHidden}>
      <div>{children}</div>
      <button
        type="button"
        aria-label={isHidden ? t("Allow {answer}", { answer: text }) : t("Hide {answer}", { answer: text })}
        // By the second half of a double click, the button stands for something else.
        onClick={({ detail }) => detail <= 1 && act(isHidden ? "show" : "hide", text)}
      >
        {isHidden ? t("Allow") : t("Hide")}
      </button>
    </li>
  );
}
