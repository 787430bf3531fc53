import type { ReactNode } from "react";
import { formatNumber, Icon } from "#platform/public/ui.ts";
import type { Overview } from "../../../contract.ts";
import { WEAPONS } from "../../../rules/survival/arsenal.ts";
import { ARENAS, type ArenaId, CHARACTERS, type CharacterId } from "../../../rules/survival/cast.ts";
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
            <b>{name}</b>
            <span className={classes.text}>{text}</span>
            <small>
              {isOpen ? (
                more
              ) : (
                <>
                  <Icon name="lock" size={16} />
                  {feat}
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
      legend="Character"
      describe={({ id }) => {
        const { name, text, weapon, health } = CHARACTERS[id];
        const more = (
          <>
            <PickIcon id={weapon} size={22} />
            {WEAPONS[weapon].name}, {Math.ceil(SURVIVAL.player.health * health)} health
          </>
        );
        return { name, text, more, picture: <CharacterPicture id={id} /> };
      }}
    />
  );
}

export function Arenas(props: Chosen<ArenaId> & { options: Overview["arenas"] }): ReactNode {
  return (
    <Choices
      {...props}
      legend="Arena"
      describe={({ id, best }) => ({
        ...ARENAS[id],
        picture: <ArenaPicture id={id} />,
        more: best > 0 ? `Your best: ${formatNumber(best)}` : "No score yet",
      })}
    />
  );
}
