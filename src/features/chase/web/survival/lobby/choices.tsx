import { SegmentedControl, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatNumber, Icon, t } from "#platform/public/ui.ts";
import type { Overview } from "../../../contract.ts";
import { WEAPONS } from "../../../rules/survival/arsenal.ts";
import { ARENAS, type ArenaId, CHARACTERS, type CharacterId } from "../../../rules/survival/cast.ts";
import { DANGER_RULES, DANGER_TUNING } from "../../../rules/survival/danger-levels.ts";
import { SURVIVAL } from "../../../rules/survival/tuning.ts";
import { ArenaPicture, CharacterPicture, PickIcon } from "../../horde/pictures.tsx";
import classes from "./lobby.module.css";

interface Chosen<Id> {
  chosen: Id;
  onChoose(id: Id): void;
}

interface ChoicesProps<Option extends { id: string }> extends Chosen<Option["id"]> {
  legend: string;
  options: Option[];
  describe(option: Option): { picture: ReactNode; name: string; text: string; more: ReactNode };
}

function Choices<Option extends { id: string; isOpen: boolean; feat: string | null }>({
  legend,
  options,
  chosen,
  onChoose,
  describe,
}: ChoicesProps<Option>): ReactNode {
  return (
    <fieldset className={classes.choices} data-count={options.length}>
      <legend>{legend}</legend>
      {options.map((option) => {
        const { id, isOpen, feat } = option;
        const { picture, name, text, more } = describe(option);
        return (
          <label key={id} data-chosen={id === chosen} data-locked={!isOpen}>
            <input
              type="radio"
              name={legend}
              checked={id === chosen}
              disabled={!isOpen}
              onChange={() => onChoose(id)}
            />
            <span className={classes.picture}>{picture}</span>
            <b>{t(name)}</b>
            <span className={classes.text}>{text}</span>
            <small>
              {isOpen ? (
                more
              ) : (
                <>
                  <Icon name="lock" size={16} />
                  {feat && t(feat)}
                </>
              )}
            </small>
          </label>
        );
      })}
    </fieldset>
  );
}

export function Characters(props: Chosen<CharacterId> & { options: Overview["characters"] }): ReactNode {
  return (
    <Choices
      {...props}
      legend={t("Character")}
      describe={({ id }) => {
        const { name, text, weapon, health, dash } = CHARACTERS[id];
        const more = (
          <>
            <PickIcon id={weapon} size={22} />
            {t("{weapon}, {health} health", {
              weapon: t(WEAPONS[weapon].name),
              health: Math.ceil(SURVIVAL.player.health * health),
            })}
          </>
        );
        return { name, text: `${t(text)}. ${t(dash.text)}.`, more, picture: <CharacterPicture id={id} /> };
      }}
    />
  );
}

export function Arenas(props: Chosen<ArenaId> & { options: Overview["arenas"] }): ReactNode {
  return (
    <Choices
      {...props}
      legend={t("Arena")}
      describe={({ id, best }) => ({
        name: ARENAS[id].name,
        text: t(ARENAS[id].text),
        picture: <ArenaPicture id={id} />,
        more: best > 0 ? t("Your best: {score}", { score: formatNumber(best) }) : t("No score yet"),
      })}
    />
  );
}

export function Dangers({
  options,
  chosen,
  onChoose,
}: Chosen<number> & { options: Overview["dangers"] }): ReactNode {
  const next = options.find(({ isOpen }) => !isOpen);
  return (
    <fieldset className={classes.dangers}>
      <legend>{t("Danger")}</legend>
      <SegmentedControl
        aria-label={t("Danger")}
        fullWidth
        value={String(chosen)}
        onChange={(value) => onChoose(Number(value))}
        data={options.map(({ level, isOpen }) => ({
          value: String(level),
          label: String(level),
          disabled: !isOpen,
        }))}
      />
      {chosen > 0 && (
        <ol>
          {DANGER_RULES.slice(0, chosen).map(({ id, name, text }) => (
            <li key={id}>
              <b>{t(name)}.</b> {t(text)}.
            </li>
          ))}
        </ol>
      )}
      <Text size="sm" c="dimmed">
        {t("Each level adds a rule, and {percent}% to your score.", { percent: DANGER_TUNING.scorePercent })}{" "}
        {next?.feat &&
          t("To unlock {name}: {feat}.", {
            name: t("danger {danger}", { danger: next.level }),
            feat: t(next.feat),
          })}
      </Text>
    </fieldset>
  );
}
