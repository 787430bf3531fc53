import { VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { EVOLVED, PASSIVES, type PassiveId, type WeaponId } from "../../rules/survival/arsenal.ts";
import { weaponSlotsOf } from "../../rules/survival/build.ts";
import { RELICS, type RelicId } from "../../rules/survival/relics.ts";
import type { Summary } from "../../rules/survival/summary.ts";
import { SURVIVAL } from "../../rules/survival/tuning.ts";
import { PickIcon } from "../horde/pictures.tsx";
import classes from "./survival.module.css";
import { keysOf, weaponName } from "./words.ts";

interface Slot {
  id: WeaponId | PassiveId | RelicId;
  name: string;
  /** A relic has none. */
  level?: number;
}

function Slots({ name, slots, room }: { name: string; slots: Slot[]; room: number }): ReactNode {
  if (slots.length + room === 0) return null;
  return (
    <ul aria-label={name}>
      {slots.map(({ id, name, level }) => (
        <li key={id} title={name} data-evolved={level === EVOLVED}>
          <PickIcon id={id} evolved={level === EVOLVED} />
          <VisuallyHidden>
            {!level || level === EVOLVED ? name : t("{name}, level {level}", { name, level })}
          </VisuallyHidden>
          {level && <b aria-hidden="true">{level === EVOLVED ? "★" : level}</b>}
        </li>
      ))}
      {range(Math.max(0, room - slots.length)).map((at) => (
        <li key={at} aria-hidden="true" data-empty />
      ))}
    </ul>
  );
}

interface BuildProps {
  of: Pick<Summary, "weapons" | "passives" | "relics">;
  showsRoom?: boolean;
}

/** The weapons and the passives, each with its level, and the relics. Their size is `--slot`. */
export function Build({ of: { weapons, passives, relics }, showsRoom }: BuildProps): ReactNode {
  const room = showsRoom
    ? { ...SURVIVAL.slots, weapons: weaponSlotsOf({ relics }) }
    : { weapons: 0, passives: 0 };
  const owned = keysOf<PassiveId>(passives);
  return (
    <div className={classes.build}>
      <Slots
        name={t("Weapons")}
        room={room.weapons}
        slots={weapons.map((each) => ({ ...each, name: weaponName(each) }))}
      />
      <Slots
        name={t("Passives")}
        room={room.passives}
        slots={owned.map((id) => ({ id, name: t(PASSIVES[id].name), level: passives[id] ?? 0 }))}
      />
      <Slots name={t("Relics")} room={0} slots={relics.map((id) => ({ id, name: t(RELICS[id].name) }))} />
    </div>
  );
}
