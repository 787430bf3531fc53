import { Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber, Icon, t } from "#platform/public/ui.ts";
import type { Overview } from "../../contract.ts";
import { ARENA_IDS, ARENAS, CHARACTER_IDS, CHARACTERS } from "../../rules/survival/cast.ts";
import { FEATS, type FeatId } from "../../rules/survival/feats.ts";
import { RELIC_IDS, RELICS } from "../../rules/survival/relics.ts";
import { ArenaPicture, CharacterPicture, MonsterPicture, PickIcon } from "../horde/pictures.tsx";
import classes from "./survival.module.css";

type FeatState = Overview["feats"][number];

export function isDone({ progress, goal }: FeatState): boolean {
  return progress >= goal;
}

/** What a feat unlocks. */
export function prizeOf(feat: FeatId): { name?: string; picture: ReactNode } {
  const { unlocks } = FEATS[feat];
  const character = CHARACTER_IDS.find((id) => id === unlocks);
  const arena = ARENA_IDS.find((id) => id === unlocks);
  const relic = RELIC_IDS.find((id) => id === unlocks);
  if (character)
    return { name: t(CHARACTERS[character].name), picture: <CharacterPicture id={character} size={48} /> };
  if (arena) return { name: t(ARENAS[arena].name), picture: <ArenaPicture id={arena} size={48} /> };
  if (relic) return { name: t(RELICS[relic].name), picture: <PickIcon id={relic} /> };
  if (unlocks === undefined) return { picture: <PickIcon id="medal" /> };
  return {
    name: t("Danger {danger}", { danger: unlocks }),
    picture: <MonsterPicture kind="dragon" size={48} />,
  };
}

/** Those that are nearest to being done. */
export function nextFeats(feats: FeatState[], count: number): FeatState[] {
  const shareOf = ({ progress, goal, id }: FeatState): number =>
    progress / goal - (FEATS[id].unlocks ? 0 : 1);
  return feats
    .filter((feat) => !isDone(feat))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, count);
}

export function FeatList({ feats }: { feats: FeatState[] }): ReactNode {
  if (feats.length === 0) return <Text>{t("You have done every feat.")}</Text>;
  return (
    <ul className={classes.feats}>
      {feats.map((feat) => {
        const { id, text, progress, goal } = feat;
        const { name, picture } = prizeOf(id);
        return (
          <li key={id}>
            <span>{picture}</span>
            <div>
              <b>{t(text)}</b>
              <small>
                <span>{name && t("Unlocks {name}", { name })}</span>
                {isDone(feat) ? (
                  <strong>
                    <Icon name="check" size={16} />
                    {t("feat|Done")}
                  </strong>
                ) : (
                  goal > 1 && <span>{`${formatNumber(progress)} / ${formatNumber(goal)}`}</span>
                )}
              </small>
              <Progress
                value={(100 * progress) / goal}
                size="sm"
                color={isDone(feat) ? "teal" : undefined}
                aria-label={t(text)}
              />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
