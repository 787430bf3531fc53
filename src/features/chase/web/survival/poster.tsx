import type { ReactNode } from "react";
import type { MonsterKind } from "../../rules/survival/tuning.ts";
import { ArenaPicture, CharacterPicture, MonsterPicture } from "../horde/pictures.tsx";

const HORDE: MonsterKind[] = ["slime", "bat", "crab", "ghost", "boar", "imp", "spider", "eye"];

function At({
  x,
  y,
  size,
  children,
}: {
  x: number;
  y: number;
  size: number;
  children: ReactNode;
}): ReactNode {
  return (
    <foreignObject x={x - size / 2} y={y - size / 2} width={size} height={size + 8}>
      {children}
    </foreignObject>
  );
}

/** The hero, in a ring of monsters. */
export function SurvivalPoster(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 240" preserveAspectRatio="xMidYMid slice">
      <foreignObject width={440} height={248}>
        <ArenaPicture id="meadow" size={440} />
      </foreignObject>
      <At x={70} y={80} size={150}>
        <MonsterPicture kind="dragon" size={150} />
      </At>
      {[...HORDE, ...HORDE.slice(0, 4)].map((kind, at) => {
        const turn = (at * Math.PI) / 6;
        return (
          <At key={turn} x={235 + 140 * Math.cos(turn)} y={125 + 88 * Math.sin(turn)} size={58}>
            <MonsterPicture kind={kind} size={58} />
          </At>
        );
      })}
      <At x={240} y={112} size={100}>
        <CharacterPicture id="scout" size={100} />
      </At>
    </svg>
  );
}
