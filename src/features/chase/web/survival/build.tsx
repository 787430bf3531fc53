import { VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { EVOLVED, PASSIVES, type PassiveId, type WeaponId } from "../../rules/survival/arsenal.ts";
import type { Summary } from "../../rules/survival/summary.ts";
import { SURVIVAL } from "../../rules/survival/tuning.ts";
import { PickIcon } from "../horde/pictures.tsx";
import classes from "./survival.module.css";
import { keysOf, weaponName } from "./words.ts";

interface Slot {
  id: WeaponId | PassiveId;
  name: string;
  level: number;
}

function Slots({ name, slots, room }: { name: string; slots: Slot[]; room: number }): ReactNode {
  if (slots.length + room === 0) return null;
  return (
    <ul aria-label={name}>
      {slots.map(({ id, name, level }) => (
        <li key={id} title={name} data-evolved={level === EVOLVED}>
          <PickIcon id={id} evolved={level === EVOLVED} />
          <VisuallyHidden>{level === EVOLVED ? name : `${name}, level ${level}`}</VisuallyHidden>
          <b aria-hidden="true">{level === EVOLVED ? "★" : level}</b>
        </li>
      ))}
      {range(Math.max(0, room - slots.length)).map((at) => (
        <li key={at} aria-hidden="true" data-empty />
      ))}
    </ul>
  );
}

interface BuildProps {
  of: Pick<Summary, "weapons" | "passives">;
  showsRoom?: boolean;
}

/** The weapons and the passives, each with its level. Their size is `--slot`. */
export function Build({ of: { weapons, passives }, showsRoom }: BuildProps): ReactNode {
  const room = showsRoom ? SURVIVAL.slots : { weapons: 0, passives: 0 };
  const owned = keysOf<PassiveId>(passives);
  return (
    <div className={classes.build}>
      <Slots
        name="Weapons"
        room={room.weapons}
        slots={weapons.map((each) => ({ ...each, name: weaponName(each) }))}
      />
      <Slots
        name="Passives"
        room={room.passives}
        slots={owned.map((id) => ({ id, name: PASSIVES[id].name, level: passives[id] ?? 0 }))}
      />
    </div>
  );
}
