import type { ReactNode } from "react";
import { ordinal } from "#kernel/numbers.ts";
import { Confetti, formatNumber, plural } from "#platform/public/ui.ts";
import type { PartyView } from "../../contract.ts";
import { Face } from "../face.tsx";
import classes from "./ceremony.module.css";
import { Chip } from "./entry.tsx";
import { Field } from "./field.tsx";
import { grid, MOST_SHOWN } from "./layout.ts";
import { stepsOf } from "./order.ts";
import { DRUM_ROLL_MS, type JingleName, useJingle, useTune } from "./sounds.ts";
import { Stars } from "./stars.tsx";
import { useBeat } from "./timing.ts";

const RUNNERS_UP = 4;

interface Beat {
  ms: number;
  heading: string;
  jingle: JingleName;
  /** The best place that is known by now. */
  reveals: number;
}

function ceremonyOf(places: number[], verdict: string): Beat[] {
  if (places.length === 0) return [];
  const lower = places.filter((place) => place > 1);
  return [
    { ms: 1500, heading: "The final results", jingle: "shuffle", reveals: 4 },
    ...lower.map(
      (place): Beat => ({ ms: 2300, heading: `In ${ordinal(place)} place…`, jingle: "step", reveals: place }),
    ),
    { ms: DRUM_ROLL_MS, heading: "And the winner is…", jingle: "roll", reveals: 2 },
    { ms: 3200, heading: verdict, jingle: "champion", reveals: 1 },
  ];
}

export function Podium({ party, isOldNews }: { party: PartyView; isOldNews: boolean }): ReactNode {
  const steps = stepsOf(party.players);
  const champions = steps.at(-1)?.players.length ?? 0;
  const verdict = ["Thanks for coming!", "We have a champion!"][champions] ?? "We have champions!";
  const ceremony = ceremonyOf(
    steps.map(({ place }) => place),
    verdict,
  );
  const at = useBeat(
    ceremony.map(({ ms }) => ms),
    isOldNews,
  );
  const beat = ceremony[at];
  const revealed = beat?.reveals ?? 1;
  const isCrowned = revealed === 1 && champions > 0;
  useJingle(beat?.jingle, at);
  useTune(!beat && "victory");
  const others = party.players.filter(({ place, points }) => place > 3 || points === 0);
  const runnersUp = others.filter(({ points }) => points > 0).slice(0, RUNNERS_UP);

  return (
    <div className={classes.podium} data-beat={beat?.jingle} data-crowned={isCrowned}>
      {isCrowned && <div className={classes.rays} />}
      <div className={classes.beam} />
      <div className={classes.beam} />
      <h1>{beat?.heading ?? verdict}</h1>
      {steps.length === 0 ? (
        <p className={classes.shrug}>The party ended before anyone won a point.</p>
      ) : (
        <ol aria-label="Podium" className={classes.steps}>
          {steps.toReversed().map(({ place, players }) => (
            <li key={place} data-place={place}>
              {place >= revealed && (
                <Stars label={`${ordinal(place)} place`} players={players} isCrowned={place === 1} />
              )}
              <p className={classes.block}>
                <b>{place}</b> {place >= revealed && <span>{plural(players[0]?.points ?? 0, "point")}</span>}
              </p>
            </li>
          ))}
        </ol>
      )}
      <div className={classes.floor}>
        <div className={classes.audience} data-many={others.length > 24}>
          {others.slice(0, MOST_SHOWN).map(({ userId }) => (
            <span key={userId}>
              <Face userId={userId} size="1em" />
            </span>
          ))}
        </div>
        {runnersUp.length > 0 && (
          <Field
            label="Runners-up"
            items={runnersUp}
            idOf={({ userId }) => userId}
            arrange={(count, area) => grid(count, area, area.height / 1.8)}
          >
            {({ userId, nickname, place, points }) => (
              <Chip userId={userId} nickname={nickname} place={place}>
                {formatNumber(points)}
              </Chip>
            )}
          </Field>
        )}
      </div>
      {isCrowned && <Confetti />}
      {isCrowned && !beat && !isOldNews && <Confetti />}
    </div>
  );
}
