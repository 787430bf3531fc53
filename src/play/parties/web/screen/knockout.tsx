import type { ReactNode } from "react";
import { formatNumber } from "#platform/public/ui.ts";
import { Chip } from "./entry.tsx";
import { Field } from "./field.tsx";
import { huddle } from "./layout.ts";
import type { Racer } from "./order.ts";
import classes from "./round.module.css";

interface GroupProps {
  racers: Racer[];
  isOut: boolean;
}

function Group({ racers, isOut }: GroupProps): ReactNode {
  const label = isOut ? "Out" : "Still in";
  // Those who are left grow as their number shrinks.
  const room = isOut ? racers.length + 2 : racers.length * 1.3 + 14;
  return (
    <section className={classes.group} data-out={isOut} style={{ flexGrow: room }}>
      <h2>
        <b key={racers.length} className={classes.number}>
          {racers.length}
        </b>{" "}
        {label.toLowerCase()}
      </h2>
      <Field
        label={label}
        items={racers}
        idOf={({ player }) => player.userId}
        arrange={(count, area) => huddle(count, area, area.width / (isOut ? 36 : 16))}
      >
        {({ player: { userId, nickname, connected }, row }) => (
          <Chip userId={userId} nickname={nickname} mark={isOut ? "out" : connected ? undefined : "away"}>
            {formatNumber(Math.round(row.score))}
          </Chip>
        )}
      </Field>
    </section>
  );
}

export function Knockout({ racers }: { racers: Racer[] }): ReactNode {
  const out = racers.filter(({ row }) => row.state === "finished");
  // By name, since survivors' scores leapfrog with every answer.
  const standing = racers
    .filter(({ row }) => row.state !== "finished")
    .sort((a, b) => a.player.nickname.localeCompare(b.player.nickname));
  return (
    <div className={classes.knockout}>
      <Group racers={standing} isOut={false} />
      {out.length > 0 && <Group racers={out} isOut />}
    </div>
  );
}
