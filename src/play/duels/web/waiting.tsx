import type { ReactNode } from "react";
import { t, WaitingItem } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { useDuels } from "./queries.ts";
import { isMyTurn, nameOf, sidesOf } from "./words.ts";

/** More than this are one item, which leads to the list. */
const NAMED = 2;

export default function Waiting(): ReactNode {
  const due = useDuels({ status: "open", size: 20 }).data?.items.filter(isMyTurn) ?? [];
  if (due.length > NAMED) {
    const title = t("{count, plural, one {# duel waits for you} other {# duels wait for you}}", {
      count: due.length,
    });
    return <WaitingItem to={PAGES.duels} icon="flag" title={title} isUrgent />;
  }
  return due.map((duel) => {
    const { rival } = sidesOf(duel);
    return (
      <WaitingItem
        key={duel.id}
        to={duel.link}
        icon="flag"
        title={rival ? t("Your duel with {name}", { name: nameOf(rival.user) }) : t("Your duel")}
        detail={t(duel.gameText)}
        isUrgent={rival !== null}
      />
    );
  });
}
