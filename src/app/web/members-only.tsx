import type { ComponentType, ReactNode } from "react";
import { Navigate, useLocation, useMatch } from "react-router";
import { PAGES } from "#play/parties/pages.ts";
import { useFollowed } from "#play/parties/web/following.ts";
import { useSignInLinks, useUser } from "#site/accounts/web/session.ts";

/** The games that this tab was led into. A game's page stays for a moment after its round is over. */
const rounds = new Set<string>();

/** Stands for a page of a private site, to one who is no member. A party's guest has their party and its rounds. */
export default function MembersOnly({ Page }: { Page: ComponentType }): ReactNode {
  const user = useUser();
  const followed = useFollowed();
  const { login } = useSignInLinks();
  const { pathname, search } = useLocation();
  const isParty = useMatch(PAGES.party) !== null;
  if (followed?.game) rounds.add(followed.game.link);
  if (user && (isParty || rounds.has(pathname + search))) return <Page />;
  return <Navigate to={user && followed ? `/party/${followed.partyId}` : login} replace />;
}
