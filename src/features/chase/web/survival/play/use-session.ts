import { useWindowEvent } from "@mantine/hooks";
import { type RefObject, useEffect, useReducer, useRef, useState } from "react";
import { eachFrame } from "#platform/public/ui.ts";
import { DIRECTIONS } from "../../play/controls.ts";
import { isKeyOf, type KeptRun } from "../kept-runs.ts";
import { Theatre } from "../theatre.ts";
import { DASH_KEYS } from "./controls.ts";
import { Session } from "./session.ts";

interface Playing {
  session: Session;
  canvas: RefObject<HTMLCanvasElement | null>;
  theatre: Theatre | undefined;
}

function useWindow(session: Session): void {
  const { controls } = session;
  function leave(): void {
    controls.letGo();
    session.pause();
  }
  useWindowEvent("blur", leave);
  useWindowEvent("pagehide", leave);
  useWindowEvent("visibilitychange", () => document.hidden && leave());
  useWindowEvent("storage", ({ key }) => isKeyOf(session.game.id, key) && session.yieldToOther());
  useWindowEvent("keyup", ({ code }) => controls.key(code, false));
  useWindowEvent("keydown", (event) => {
    const { code, key, repeat, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A question that the pause menu asks keeps Escape for itself.
    const isAsked = target instanceof Element && target.closest("[aria-modal]:not(:has([data-menu]))");
    if (/^(escape|p)$/i.test(key) && !repeat && !isAsked) session.togglePause();
    controls.key(code, true);
    if (session.phase !== "running") return;
    if (DASH_KEYS.includes(code) && !repeat) controls.dash();
    if (DASH_KEYS.includes(code) || code in DIRECTIONS) event.preventDefault();
  });
}

/** Plays a run on a canvas. The component is drawn again whenever the phase changes. */
export function useSession(game: KeptRun): Playing {
  const [session] = useState(() => new Session(game));
  const canvas = useRef<HTMLCanvasElement>(null);
  const [theatre, setTheatre] = useState<Theatre>();
  const [, redraw] = useReducer((count) => count + 1, 0);
  useWindow(session);

  useEffect(() => {
    if (!canvas.current) return;
    const opened = new Theatre(canvas.current);
    setTheatre(opened);
    session.onChange = redraw;
    session.claim();
    const stopFrames = eachFrame((milliseconds) => session.frame(milliseconds, opened));
    return () => {
      stopFrames();
      opened.close();
      // An attempt cannot wait for its player to come back.
      if (session.game.contestId && session.run.tick > session.reel.length) session.end();
      else session.keep();
    };
  }, [session]);

  return { session, canvas, theatre };
}
