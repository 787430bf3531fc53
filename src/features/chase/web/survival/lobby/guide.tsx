import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { type Text as Marked, msg, nested } from "#kernel/messages.ts";
import { Panel, Trans, t } from "#platform/public/ui.ts";
import { PASSIVES, WEAPON_IDS, WEAPON_LEVELS, WEAPONS } from "../../../rules/survival/arsenal.ts";
import { RELIC_IDS, RELICS } from "../../../rules/survival/relics.ts";
import { SURVIVAL } from "../../../rules/survival/tuning.ts";
import { MonsterPicture, PickIcon } from "../../horde/pictures.tsx";
import { BESTIARY, keysOf } from "../words.ts";
import classes from "./lobby.module.css";

interface GuideItem {
  picture: ReactNode;
  name: string;
  text: Marked;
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
              <b>{t(name)}</b>
              <small>{t(text)}</small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function evolutions(): GuideItem[] {
  return WEAPON_IDS.map((id) => {
    const { name, evolution } = WEAPONS[id];
    const text = msg("{weapon} + {partner}. {effect}", {
      weapon: nested(name),
      partner: nested(PASSIVES[evolution.partner].name),
      effect: nested(evolution.text),
    });
    return { name: evolution.name, text, picture: <PickIcon id={id} evolved /> };
  });
}

export function Guide(): ReactNode {
  return (
    <Panel title={t("Guide")}>
      <Text>
        <Trans
          id="Move with the <b>arrows</b>, <b>WASD</b>, a gamepad or one thumb. Dash with <b>Space</b>, <b>Shift</b>, <b>A</b> on a gamepad, or a tap: nothing hurts you meanwhile. Each catch of the golden monster offers three picks, and coins lure it back sooner. You can carry {weapons} weapons and {passives} passives. A weapon at level {level} can evolve if you have its partner."
          values={{ ...SURVIVAL.slots, level: WEAPON_LEVELS }}
          components={{ b: <b /> }}
        />{" "}
        {t("The king and some elites drop a chest, with a choice of relics.")}
      </Text>
      <Entries
        title={t("Weapons")}
        entries={WEAPON_IDS.map((id) => ({ ...WEAPONS[id], picture: <PickIcon id={id} /> }))}
      />
      <Entries
        title={t("Passives")}
        entries={keysOf(PASSIVES).map((id) => ({ ...PASSIVES[id], picture: <PickIcon id={id} /> }))}
      />
      <Entries title={t("Evolutions")} entries={evolutions()} />
      <Entries
        title={t("Relics")}
        entries={RELIC_IDS.map((id) => ({ ...RELICS[id], picture: <PickIcon id={id} /> }))}
      />
      <Entries
        title={t("Monsters")}
        entries={keysOf(BESTIARY).map((kind) => ({
          ...BESTIARY[kind],
          picture: <MonsterPicture kind={kind} size={48} />,
        }))}
      />
    </Panel>
  );
}
