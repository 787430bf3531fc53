// What both the lobby and the title page show of survival.
import { SegmentedControl, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ActionButton, formatMoment, formatNumber, Panel, Trans, t } from "#platform/public/ui.ts";
import { useBoards } from "#play/public/client.ts";
import { BoardTable } from "#play/public/ui.ts";
import type { Overview } from "../../../contract.ts";
import { ARENA_IDS, ARENAS, CHARACTERS } from "../../../rules/survival/cast.ts";
import { AskForRoom } from "../../ask-for-room.tsx";
import { ArenaPicture, CharacterPicture } from "../../horde/pictures.tsx";
import { useBegin } from "../requests.ts";
import classes from "./lobby.module.css";

export function Daily({ character, arena, endsAt, played, best }: Overview["daily"]): ReactNode {
  const begin = useBegin({ daily: true });
  return (
    <Panel title={t("The daily run")}>
      <AskForRoom begin={begin} />
      <div className={classes.daily}>
        <ArenaPicture id={arena} />
        <CharacterPicture id={character} />
      </div>
      <Text>
        <Trans
          id="Today everyone is <b>{character}</b> in the <b>{arena}</b>, against the same waves."
          values={{ character: t(CHARACTERS[character].name), arena: t(ARENAS[arena].name) }}
          components={{ b: <b /> }}
        />{" "}
        {played && t("Your best is {score}.", { score: formatNumber(best) })}{" "}
        {t("The next comes at {time}.", { time: formatMoment(endsAt) })}
      </Text>
      <ActionButton action={begin} variant={played ? "default" : "filled"}>
        {played ? t("Try the daily run again") : t("Play the daily run")}
      </ActionButton>
    </Panel>
  );
}

export function Leaders(): ReactNode {
  const [of, setOf] = useState("meadow");
  const board = useBoards().data?.find(({ id }) => id === `chase-survival-${of}`);
  return (
    <Panel title={t("Top ten")}>
      <SegmentedControl
        aria-label={t("Board")}
        value={of}
        onChange={setOf}
        data={[
          ...ARENA_IDS.map((value) => ({ value, label: t(ARENAS[value].name) })),
          { value: "daily", label: t("board|Daily") },
        ]}
      />
      {board && <BoardTable board={board} period={of === "daily" ? "day" : "all"} />}
    </Panel>
  );
}
