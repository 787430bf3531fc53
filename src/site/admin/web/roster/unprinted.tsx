// A slip is shown only once, so leaving it unprinted asks first. The router's own blocker needs its data mode, which
// every page would have to download.
import { type ReactNode, useEffect, useState } from "react";
import { guardHistory } from "#platform/public/client.ts";
import { Confirm, type Question, t } from "#platform/public/ui.ts";

function aboutLoss(): Omit<Question, "onConfirm"> {
  return {
    title: t("Leave without printing?"),
    text: t("Slips are shown only once. The accounts stay, but you would have to make their slips again."),
    action: t("Leave without printing"),
  };
}

/** React Router numbers the entries of the history. */
function placeInHistory(): number {
  return history.state?.idx ?? 0;
}

function leavesPage(event: MouseEvent, link: HTMLAnchorElement): boolean {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link.target === "_blank";
  return !opensElsewhere && !link.hasAttribute("download") && link.pathname !== location.pathname;
}

/** Until `signal` ends it, hands `ask` each attempt to leave, as a function that goes on with it. */
function guardPage(signal: AbortSignal, ask: (leave: () => void) => void): void {
  const options = { signal, capture: true };
  const { pathname } = location;
  const place = placeInHistory();
  let isAllowed = false;
  function hold(event: Event, leave: () => void): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    ask(() => {
      isAllowed = true;
      leave();
    });
  }

  window.addEventListener("beforeunload", (event) => isAllowed || event.preventDefault(), options);
  window.addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (isAllowed || !link?.href || !leavesPage(event, link)) return;
      // A menu's link is gone once the menu has closed.
      hold(event, () => (link.isConnected ? link.click() : location.assign(link.href)));
    },
    options,
  );
  guardHistory((event) => {
    const steps = placeInHistory() - place;
    if (isAllowed || location.pathname === pathname || steps === 0) return;
    history.go(-steps);
    hold(event, () => history.go(steps));
  }, signal);
}

interface Unprinted {
  /** Does it at once if nothing would be lost, and asks first otherwise. */
  askFirst(replace: () => void): void;
  /** For the page to show. */
  dialog: ReactNode;
}

/** `slips` is whatever holds those on the screen, if there are any. */
export function useUnprinted(slips: object | undefined): Unprinted {
  const [printed, setPrinted] = useState<object>();
  const [question, setQuestion] = useState<Question>();
  const isAtRisk = slips !== undefined && slips !== printed;
  useEffect(() => {
    if (!isAtRisk) return;
    const guard = new AbortController();
    guardPage(guard.signal, (onConfirm) => setQuestion({ ...aboutLoss(), onConfirm }));
    window.addEventListener("afterprint", () => setPrinted(slips), { signal: guard.signal });
    return () => guard.abort();
  }, [isAtRisk, slips]);
  return {
    askFirst(onConfirm) {
      const words = { title: t("Go on without printing?"), action: t("Go on without printing") };
      if (isAtRisk) setQuestion({ ...aboutLoss(), ...words, onConfirm });
      else onConfirm();
    },
    dialog: <Confirm question={question} onClose={() => setQuestion(undefined)} />,
  };
}
