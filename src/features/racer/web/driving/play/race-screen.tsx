import { ActionIcon, Button, Group, Switch } from "@mantine/core";
import { memo, type ReactNode, type Ref, useRef, useState } from "react";
import { Link } from "react-router";
import { Icon, MuteButton, t, Volume } from "#platform/public/ui.ts";
import { useGame } from "#play/public/client.ts";
import { PlayScreen, usePadMenu } from "#play/public/ui.ts";
import type { Course } from "../../../rules/driving/course.ts";
import { Broadcast } from "../../road/broadcast.tsx";
import type { Entrant, RaceFeed } from "../../road/race.ts";
import { HowTo } from "./how-to.tsx";
import classes from "./play.module.css";
import { RaceGame } from "./race-game.ts";
import { RaceHud } from "./race-hud.tsx";
import { TouchControls } from "./touch-controls.tsx";

export interface RaceScreenProps {
  title: string;
  /** Keep it the same object, since the ground is painted anew for another. */
  course: Course;
  laps: number;
  entrants: readonly Entrant[];
  /** Where only so many of the first places may be shown with a name. */
  namedPlaces?: number;
  /** The driver's index among them. Without one, the race is watched, and the camera follows the closest fight. */
  own?: number;
  /** Another feed is another race. */
  feed: RaceFeed;
  /** The server runs it, so it starts without the driver and cannot be paused. Otherwise it waits for the gas, or a tap. */
  isLive?: boolean;
  /** Whether the assists are on for a driver who has never chosen. The screen has the switch, and keeps the choice. */
  isAssistedByDefault?: boolean;
  back: { label: string; to: string };
  /** What to know before the start of a race that waits. */
  lead?: ReactNode;
  /** Above the road, as a contest's strip is. */
  strip?: ReactNode;
  /** A few words over the road, such as the heat's name. */
  banner?: ReactNode;
  /** Laid over the road as it is: a `LiveNotice`. */
  notice?: ReactNode;
  /** On a card over the road, with its own buttons, for as long as it is given. */
  result?: ReactNode;
  /** More buttons for the pause, beside Resume and the way back. */
  menu?: ReactNode;
}

function Card({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const card = useRef<HTMLElement>(null);
  usePadMenu(card);
  return (
    <section ref={card} className={classes.card} aria-label={label}>
      {children}
    </section>
  );
}

function Result({ children }: { children: ReactNode }): ReactNode {
  return <div aria-live="polite">{children && <Card label={t("Result")}>{children}</Card>}</div>;
}

/** The order changes often, and this need not be drawn again for that. */
const MenuButton = memo(function MenuButton({ game }: { game: RaceGame }): ReactNode {
  const { isLive } = game.race;
  return (
    <ActionIcon
      size={40}
      aria-label={isLive ? t("Menu") : t("verb|Pause")}
      variant="default"
      onClick={() => game.togglePause()}
    >
      <Icon name={isLive ? "menu" : "pause"} />
    </ActionIcon>
  );
});

function BackButton({ label, to }: RaceScreenProps["back"]): ReactNode {
  return (
    <ActionIcon component={Link} to={to} size={40} variant="default" aria-label={label}>
      <Icon name="back" />
    </ActionIcon>
  );
}

/** The road, with the controls and the figures over it. */
export function RaceCockpit({
  game,
  canvas,
  laps,
}: {
  game: RaceGame;
  canvas: Ref<HTMLCanvasElement>;
  laps: number;
}): ReactNode {
  return (
    <>
      <canvas ref={canvas} role="img" aria-label={t("The track")} />
      <TouchControls controls={game.controls} isOneThumb={game.isAssisted} />
      <RaceHud game={game} laps={laps} />
    </>
  );
}

function Driven(props: RaceScreenProps & { own: number }): ReactNode {
  const { title, course, laps, isLive, back, lead, strip, notice, result, menu, banner } = props;
  const [game] = useState(() => new RaceGame(props));
  game.race = props;
  const { screen, canvas } = useGame(game, course);
  const { phase, isAssisted, isRunning } = game;

  return (
    <PlayScreen ref={screen} title={title} className={classes.screen} data-phase={phase}>
      {strip}
      <div className={classes.road}>
        <RaceCockpit game={game} canvas={canvas} laps={laps} />
        {banner && <div className={classes.banner}>{banner}</div>}
        {phase !== "racing" && !result && (
          <Card label={phase === "ready" ? t("Before the start") : isLive ? t("Menu") : t("Paused")}>
            <h2>{phase === "ready" ? title : isLive ? t("The race goes on") : t("Paused")}</h2>
            {phase === "ready" && lead && <div>{lead}</div>}
            <Switch
              className={classes.assists}
              label={t("Assists")}
              description={t("The car accelerates and brakes by itself. You only steer.")}
              checked={isAssisted}
              onChange={(event) => game.setAssisted(event.currentTarget.checked)}
            />
            <HowTo isAssisted={isAssisted} isRace />
            <Group justify="center" gap="xs">
              <Button onClick={() => game.togglePause()} autoFocus>
                {phase === "ready" ? t("Start the race") : t("Resume")}
              </Button>
              {phase === "menu" && menu}
              <Button component={Link} to={back.to} variant="default">
                {back.label}
              </Button>
            </Group>
            {phase === "menu" && <Volume />}
          </Card>
        )}
        <Result>{result}</Result>
        {notice}
        <div className={classes.buttons}>
          {isRunning ? <MenuButton game={game} /> : <MuteButton size={40} />}
        </div>
      </div>
    </PlayScreen>
  );
}

function Watched(props: RaceScreenProps): ReactNode {
  const { title, course, entrants, namedPlaces, feed, back, strip, notice, result, banner } = props;
  return (
    <PlayScreen title={title} className={classes.screen}>
      {strip}
      <div className={classes.road}>
        <Broadcast
          course={course}
          heatsAfter={(milliseconds) => {
            const race = feed.frame(milliseconds, () => [0, 0]);
            return race && [{ race, entrants, namedPlaces, name: title }];
          }}
        />
        {banner && <div className={classes.banner}>{banner}</div>}
        <Result>{result}</Result>
        {notice}
        <div className={classes.buttons}>
          <BackButton {...back} />
          <MuteButton size={40} />
        </div>
      </div>
    </PlayScreen>
  );
}

/** The one screen of a race, whoever runs it. */
export function RaceScreen(props: RaceScreenProps): ReactNode {
  const { feed, own } = props;
  const [current, setCurrent] = useState({ feed, count: 0 });
  if (current.feed !== feed) setCurrent({ feed, count: current.count + 1 });
  return own === undefined ? (
    <Watched key={current.count} {...props} />
  ) : (
    <Driven key={current.count} {...props} own={own} />
  );
}
