import type { ReactNode } from "react";
import { Confetti, formatNumber, t } from "#platform/public/ui.ts";
import type { PartyView } from "../../contract.ts";
import { Face } from "../face.tsx";
import classes from "./ceremony.module.css";
import { Chip } from "./entry.tsx";
import { Field } from "./field.tsx";
import { grid, MOST_SHOWN } from "./layout.ts";
import { type Contender, contendersOf, stepsOf } from "./order.ts";
import { type Beat, ceremonyOf } from "./reveal.ts";
import { useJingle, useTune } from "./sounds.ts";
import { Stars } from "./stars.tsx";
import { useBeat } from "./timing.ts";

const RUNNERS_UP = 4;
const BEST_PLAYERS = 3;

function headingOf(beat: Beat | undefined, champions: number, hasTeams: boolean): string {
  if (beat?.name === "shuffle") return t("The final results");
  if (beat?.name === "step")
    return t("In {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place…", {
      place: beat.reveals,
    });
  if (beat?.name === "roll") return hasTeams ? t("And the winning team is…") : t("And the winner is…");
  if (champions === 0) return t("Thanks for coming!");
  return champions > 1 || hasTeams ? t("We have champions!") : t("We have a champion!");
}

/** In one line, or in two if they are many. */
function Row({ label, contenders }: { label: string; contenders: Contender[] }): ReactNode {
  const lines = contenders.length > 5 ? 2 : 1;
  return (
    <div className={classes.row} style={{ height: `${lines * 3.4}em` }}>
      <Field
        label={label}
        items={contenders}
        idOf={({ userId }) => userId}
        arrange={(count, area) => grid(count, area, area.height / lines / 1.8, { width: 10.5, height: 1.6 })}
      >
        {({ userId, nickname, place, points }) => (
          <Chip userId={userId} nickname={nickname} place={place}>
            {formatNumber(points)}
          </Chip>
        )}
      </Field>
    </div>
  );
}

export function Podium({ party, isOldNews }: { party: PartyView; isOldNews: boolean }): ReactNode {
  const hasTeams = party.teams.length > 0;
  const contenders = contendersOf(party);
  const steps = stepsOf(contenders);
  const champions = steps.at(-1)?.players.length ?? 0;
  const ceremony = ceremonyOf(party);
  const at = useBeat(
    ceremony.map(({ ms }) => ms),
    isOldNews,
  );
  const beat = ceremony[at];
  const revealed = beat?.reveals ?? 1;
  const isCrowned = revealed === 1 && champions > 0;
  useJingle(beat?.name, at);
  useTune(!beat && "victory");
  const scorers = contenders.filter(({ place, points }) => place > 3 && points > 0);
  const runnersUp = hasTeams ? scorers : scorers.slice(0, RUNNERS_UP);
  const bestPlayers = hasTeams ? party.players.filter(({ points }) => points > 0).slice(0, BEST_PLAYERS) : [];
  // In the order of their coming, which gives no place away.
  const isOnStep = (id: string | null, best: number): boolean =>
    steps.some(({ place, players }) => place <= best && players.some(({ userId }) => userId === id));
  // A team's step has no room for its members, so in the end the floor is the champions'.
  const audience = party.arrivals.filter(({ userId, teamId }) =>
    hasTeams ? !isCrowned || isOnStep(teamId, 1) : !isOnStep(userId, 3),
  );

  return (
    <div className={classes.podium} data-beat={beat?.name} data-teams={hasTeams} data-crowned={isCrowned}>
      {isCrowned && <div className={classes.rays} />}
      <div className={classes.beam} />
      <div className={classes.beam} />
      <h1>{headingOf(beat, champions, hasTeams)}</h1>
      {steps.length === 0 ? (
        <p className={classes.shrug}>{t("The party ended before anyone won a point.")}</p>
      ) : (
        <ol aria-label={t("Podium")} className={classes.steps}>
          {steps.toReversed().map(({ place, players }) => (
            <li key={place} data-place={place}>
              {place >= revealed && (
                <Stars
                  label={t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place", {
                    place,
                  })}
                  players={players}
                  isCrowned={place === 1}
                />
              )}
              <p className={classes.block}>
                <b>{place}</b>{" "}
                {place >= revealed && (
                  <span>
                    {t("{count, plural, one {# point} other {# points}}", { count: players[0]?.points ?? 0 })}
                  </span>
                )}
              </p>
            </li>
          ))}
        </ol>
      )}
      <div className={classes.floor}>
        <div className={classes.audience} data-many={audience.length > 24}>
          {audience.slice(0, MOST_SHOWN).map(({ userId }) => (
            <span key={userId}>
              <Face userId={userId} size="1em" />
            </span>
          ))}
        </div>
        {runnersUp.length > 0 && <Row label={t("Runners-up")} contenders={runnersUp} />}
        {bestPlayers.length > 0 && (
          <section className={classes.best}>
            <h2>{t("Best players")}</h2>
            <Row label={t("Best players")} contenders={isCrowned ? bestPlayers : []} />
          </section>
        )}
      </div>
      {isCrowned && <Confetti />}
      {isCrowned && !beat && !isOldNews && <Confetti />}
    </div>
  );
}
