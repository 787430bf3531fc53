import { type ReactNode, useState } from "react";
import { seededRandom } from "#kernel/random.ts";
import { PracticeField } from "#play/public/ui.ts";
import { type Move, wholeTable } from "../rules/state.ts";
import { randomState, VARIANTS, type VariantId } from "../rules/variants.ts";
import { Playable } from "./table/playable.tsx";
import { Surface } from "./table/surface.tsx";
import classes from "./table/table.module.css";

const EASIEST = { drawCount: 1, suits: 1 } as const;

/** A deal that only this browser knows. */
export default function Practice({ variant }: { variant: VariantId }): ReactNode {
  const rules = VARIANTS[variant];
  const [state, setState] = useState(() => randomState(rules, EASIEST, seededRandom(Date.now() | 0)));
  const table = wholeTable(state);
  function play(move: Move): void {
    const next = rules.validateMove(state, move);
    if (next.ok) setState(next.value);
  }
  return (
    <PracticeField className={classes.felt}>
      <Surface table={table} kind={{ variant, ...EASIEST }}>
        {(layout, space) => (
          <Playable table={table} layout={layout} space={space} scene="play" onMove={play} />
        )}
      </Surface>
    </PracticeField>
  );
}
