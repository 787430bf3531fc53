// The rounds that are still to come, which the host can reorder, change and remove.

import { ActionIcon, Menu, VisuallyHidden } from "@mantine/core";
import { type ReactNode, useId, useState } from "react";
import { must } from "#kernel/must.ts";
import { Icon, Spoken, t } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { OptionWords } from "../../contests/web/option-fields.tsx";
import type { PlannedRound } from "../../parties/contract.ts";
import { GamePicture } from "./game-picture.tsx";
import classes from "./playlists.module.css";
import { useReordering } from "./reordering.ts";
import { lengthInWords, whyNotNow } from "./words.ts";

/** Its length and its options, on a line. */
export function RoundWords({ round, format }: { round: PlannedRound; format?: FormatView }): ReactNode {
  return (
    <small className={classes.words}>
      <span>{lengthInWords(round.seconds)}</span>
      {round.practice && <span>{t("For no points")}</span>}
      {format && <OptionWords format={format} values={round.options} />}
    </small>
  );
}

interface RoundListProps {
  rounds: PlannedRound[];
  formats: FormatView[];
  players: number;
  onChange(rounds: PlannedRound[]): void;
  onEdit(at: number): void;
}

export function RoundList({ rounds, formats, players, onChange, onEdit }: RoundListProps): ReactNode {
  const hint = useId();
  const [news, setNews] = useState("");
  function move(from: number, to: number): void {
    const round = must(rounds[from]);
    onChange(rounds.toSpliced(from, 1).toSpliced(to, 0, round));
    setNews(
      t("{game} is now number {position} of {count}.", {
        game: t(round.title),
        position: to + 1,
        count: rounds.length,
      }),
    );
  }
  const { list, rowProps, handleProps } = useReordering(rounds.length, move);
  return (
    <>
      <ol ref={list} className={classes.rounds} aria-label={t("Playlist")}>
        {rounds.map((round, at) => {
          const format = formats.find(({ id }) => id === round.format);
          const [game, whyNot] = [t(round.title), whyNotNow(round.problem, players)];
          return (
            <li key={at} data-skipped={whyNot && true} {...rowProps(at)}>
              <button
                type="button"
                className={classes.handle}
                aria-label={t("Move {game}", { game })}
                aria-describedby={hint}
                {...handleProps(at)}
              >
                <Icon name="grip" />
              </button>
              <GamePicture format={round.format} title={round.title} />
              <div className={classes.facts}>
                <b>{game}</b>
                <RoundWords round={round} format={format} />
                {whyNot && (
                  <em>
                    {t("Skipped for now.")} {whyNot}
                  </em>
                )}
              </div>
              <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
                <Menu.Target>
                  <ActionIcon variant="default" size="lg" aria-label={t("Change {game}", { game })}>
                    <Icon name="more" />
                  </ActionIcon>
                </Menu.Target>
                <Menu.Dropdown>
                  {at > 0 && <Menu.Item onClick={() => move(at, 0)}>{t("Play it next")}</Menu.Item>}
                  {at > 0 && <Menu.Item onClick={() => move(at, at - 1)}>{t("Move up")}</Menu.Item>}
                  {at < rounds.length - 1 && (
                    <Menu.Item onClick={() => move(at, at + 1)}>{t("Move down")}</Menu.Item>
                  )}
                  {format && <Menu.Item onClick={() => onEdit(at)}>{t("Change its options")}</Menu.Item>}
                  <Menu.Item onClick={() => onChange(rounds.toSpliced(at, 1))}>{t("Take it off")}</Menu.Item>
                </Menu.Dropdown>
              </Menu>
            </li>
          );
        })}
      </ol>
      <VisuallyHidden id={hint}>{t("Drag it, or press the up and down arrows.")}</VisuallyHidden>
      <Spoken>{news}</Spoken>
    </>
  );
}
