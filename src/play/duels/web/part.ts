import { lazy } from "react";
import { type NoticeKind, routesOf, type WebPart } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import type { NoticeKindName } from "../rules/duel.ts";

function noticeKind(
  words: (values: { name: string; game: string }) => [title: string, action: string],
): NoticeKind {
  return {
    words({ name, game }) {
      const [title, action] = words({ name: String(name), game: t(String(game)) });
      return { title, action };
    },
    isSeenAt: ({ pathname }, { link }) => pathname === link,
    refreshes: ["duels"],
  };
}

const notices: Record<`duels/${NoticeKindName}`, NoticeKind> = {
  "duels/challenged": noticeKind((v) => [
    t("{name} challenges you to a duel: {game}.", v),
    t("See the duel"),
  ]),
  "duels/your-turn": noticeKind((v) => [
    t("{name} has played your duel: {game}. Your turn!", v),
    t("See the duel"),
  ]),
  "duels/won": noticeKind((v) => [t("You won your duel with {name}: {game}.", v), t("See the result")]),
  "duels/lost": noticeKind((v) => [t("{name} won your duel: {game}.", v), t("See the result")]),
  "duels/tied": noticeKind((v) => [t("Your duel with {name} is a tie: {game}.", v), t("See the result")]),
  "duels/declined": noticeKind((v) => [t("{name} declined your duel: {game}.", v), t("See the duel")]),
  "duels/expired": noticeKind((v) => [
    t("Your duel with {name} ran out of time: {game}.", v),
    t("See the duel"),
  ]),
};

export const duels: WebPart = {
  routes: routesOf(PAGES, {
    duels: lazy(() => import("./duels-page.tsx")),
    newDuel: lazy(() => import("./new-page.tsx")),
    duel: lazy(() => import("./duel-page.tsx")),
  }),
  notices,
  Waiting: lazy(() => import("./waiting.tsx")),
  PlayerSection: lazy(() => import("./player-section.tsx")),
};
