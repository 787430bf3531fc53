// One tap from a page to a game that is under way.
import { type ComponentProps, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useNavigate } from "react-router";
import { useEnsurePlayer } from "#site/public/client.ts";

type Start = () => Promise<string>;

/**
 * Goes where `start` says, and makes a visitor a guest first. If it fails, `to` is the page that offers the same with
 * its choices and remedies.
 */
export function useStart(to: string): { isStarting: boolean; begin(start: Start): Promise<void> } {
  const [navigate, ensurePlayer] = [useNavigate(), useEnsurePlayer()];
  const [isStarting, setStarting] = useState(false);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  async function begin(start: Start): Promise<void> {
    if (isStarting) return;
    setStarting(true);
    // A site that admits no guests has shown its door already.
    const address = await ensurePlayer().then(
      () => start().catch(() => to),
      (error) => error.status !== 403 && to,
    );
    setStarting(false);
    if (address && isShown.current) navigate(address);
  }
  return { isStarting, begin };
}

/** In a new tab it opens `to`, and begins nothing. */
export function StartLink({
  start,
  ...link
}: ComponentProps<typeof Link> & { to: string; start?: Start }): ReactNode {
  const { isStarting, begin } = useStart(link.to);
  function onClick(event: MouseEvent): void {
    if (!start || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    begin(start);
  }
  return <Link {...link} aria-busy={isStarting} onClick={onClick} />;
}
