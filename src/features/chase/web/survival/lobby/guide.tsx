import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "#platform/public/ui.ts";
import { PASSIVES, WEAPON_IDS, WEAPON_LEVELS, WEAPONS } from "../../../rules/survival/arsenal.ts";
import { SURVIVAL } from "../../../rules/survival/tuning.ts";
import { MonsterPicture, PickIcon } from "../../horde/pictures.tsx";
import { BESTIARY, keysOf } from "../words.ts";
import classes from "./lobby.module.css";

interface GuideItem {
  picture: ReactNode;
  name: string;
  text: string;
}

function Entries({ title, entries }: { title: string; entries: GuideItem[] }): ReactNode {
  return (
    <>
      <Title order={3} size="h4">
        {title}
      </Title>
      <ul className={classes.entries}>
        {entries.map(({ picture, name, text }) => (
          <li key={name}>
            {picture}
            <span>
              <b>{name}</b>
              <small>{text}</small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function evolutions(): GuideItem[] {
  return WEAPON_IDS.flatMap((id) => {
    const { name, evolution } = WEAPONS[id];
    if (!evolution) return [];
    const text = `${name} + ${PASSIVES[evolution.partner].name}. ${evolution.text}`;
    return { name: evolution.name, text, picture: <PickIcon id={id} evolved /> };
  });
}

export function Guide(): ReactNode {
  return (
    <Panel title="Guide">
      <Text>
        Move with the <b>arrows</b>, <b>WASD</b>, a gamepad or one thumb. Dash with <b>Space</b>, <b>Shift</b>
        , <b>A</b> on a gamepad, or a tap: nothing hurts you meanwhile. Each catch of the golden monster
        offers three picks, and coins lure it back sooner. You can carry {SURVIVAL.slots.weapons} weapons and{" "}
        {SURVIVAL.slots.passives} passives. A weapon at level {WEAPON_LEVELS} can evolve if you have its
        partner.
      </Text>
      <Entries
        title="Weapons"
        entries={WEAPON_IDS.map((id) => ({ ...WEAPONS[id], picture: <PickIcon id={id} /> }))}
      />
      <Entries
        title="Passives"
        entries={keysOf(PASSIVES).map((id) => ({ ...PASSIVES[id], picture: <PickIcon id={id} /> }))}
      />
      <Entries title="Evolutions" entries={evolutions()} />
      <Entries
        title="Monsters"
        entries={keysOf(BESTIARY).map((kind) => ({
          ...BESTIARY[kind],
          picture: <MonsterPicture kind={kind} size={48} />,
        }))}
      />
    </Panel>
  );
}
