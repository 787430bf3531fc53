import { useFullscreenDocument, useIdle } from "@mantine/hooks";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { createSharedValue, showInLanguage, useSoundSetting } from "#platform/public/client.ts";
import { PageTitle, Spoken, t, useTimed } from "#platform/public/ui.ts";
import { LegalLinks } from "#site/public/ui.ts";
import type { Live } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { Crowd } from "../face.tsx";
import { useStayAwake } from "../stay-awake.ts";
import { BriefingScene } from "./briefing.tsx";
import { Countdown } from "./countdown.tsx";
import { LiveRound } from "./live-round.tsx";
import { Lobby } from "./lobby.tsx";
import { SharedRound } from "./match.tsx";
import { type Phase, phaseOf } from "./phase.ts";
import { Podium } from "./podium.tsx";
import { Teams, teamsById } from "./portrait.tsx";
import { Reactions } from "./reactions.tsx";
import { Results } from "./results.tsx";
import { Round } from "./round.tsx";
import classes from "./screen.module.css";
import { type Feed, useFeed, type Watched } from "./use-feed.ts";

interface ScenesProps {
  watched: Watched;
  live: Live | undefined;
}

const SPOKEN: Record<Phase, string> = {
  lobby: "",
  briefing: msg("How to play the next game is on the screen."),
  countdown: msg("The next game is about to begin."),
  round: msg("Play has begun."),
  time: msg("Play has stopped."),
  results: msg("The scores are on the screen."),
  podium: msg("The evening has ended."),
};

function Scene({ watched, live, phase }: ScenesProps & { phase: Phase }): ReactNode {
  const { party } = watched;
  const round = party.rounds.at(-1);
  const scene = `${phase} ${round?.id}`;
  const [openingScene] = useState(scene);
  const isOldNews = scene === openingScene;

  if (phase === "podium") return <Podium party={party} isOldNews={isOldNews} />;
  if (!round) return <Lobby party={party} />;
  if (phase === "briefing") return <BriefingScene key={round.id} party={party} round={round} />;
  if (phase === "countdown") return <Countdown {...watched} round={round} />;
  if (phase === "results")
    return <Results key={round.id} party={party} round={round} isOldNews={isOldNews} />;
  if (round.liveRoomId)
    return <LiveRound key={round.id} {...watched} round={round} roomId={round.liveRoomId} />;
  if (round.matchId) return <SharedRound key={round.id} {...watched} round={round} matchId={round.matchId} />;
  return (
    <Round
      key={round.id}
      {...watched}
      round={round}
      live={live?.partyId === party.id && live.round === round.number ? live : undefined}
      isOver={phase === "time"}
    />
  );
}

/** The host has hidden the screen. Nothing that a player wrote is on it. */
function Curtain(): ReactNode {
  return (
    <div className={`${classes.notice} ${classes.curtain}`}>
      <Crowd />
      <h1>{t("Back in a moment")}</h1>
    </div>
  );
}

function Scenes({ watched, live }: ScenesProps): ReactNode {
  const { party, aheadMs } = watched;
  const phase = useTimed((now) => phaseOf(party.status, party.rounds.at(-1), now), aheadMs);
  const teams = useMemo(() => teamsById(party), [party]);
  const round = party.rounds.at(-1);
  return (
    <Teams value={teams}>
      {party.curtain ? <Curtain /> : <Scene watched={watched} live={live} phase={phase} />}
      {party.reactions && !party.curtain && (
        <Reactions
          socket={watched.socket}
          isAtEdges={
            phase === "briefing" || (phase === "round" && Boolean(round?.matchId ?? round?.liveRoomId))
          }
        />
      )}
      <Spoken>
        {phase === "round" && round?.paused ? t("The host has paused the game.") : t(SPOKEN[phase])}
      </Spoken>
    </Teams>
  );
}

const IDLE_MS = 2500;
/** It outlasts a change of language, which draws the page afresh. */
const showHasStarted = createSharedValue(false);

/** One button to start the show. After that, the controls appear only for a moving mouse or the keyboard. */
function Controls(): ReactNode {
  const { isOn, setOn, volume, setVolume } = useSoundSetting();
  const { fullscreen, toggle } = useFullscreenDocument();
  const hasStarted = showHasStarted.use();
  const isIdle = useIdle(IDLE_MS);
  // A browser may refuse, and the show then stays in its window.
  const toggleFullscreen = (): unknown => Promise.resolve(toggle()).catch(() => {});

  function start(): void {
    showHasStarted.set(true);
    setOn(true);
    if (volume === 0) setVolume(60);
    if (!fullscreen) toggleFullscreen();
  }

  return (
    <div className={classes.controls} data-idle={hasStarted && isIdle}>
      <LegalLinks target="_blank" className={classes.legal} />
      {hasStarted ? (
        <>
          <button type="button" className={classes.button} onClick={() => setOn(!isOn)}>
            {isOn ? t("Mute") : t("Sound on")}
          </button>
          <button type="button" className={classes.button} onClick={toggleFullscreen}>
            {fullscreen ? t("Leave full screen") : t("Full screen")}
          </button>
        </>
      ) : (
        <button type="button" className={`${classes.button} ${classes.start}`} onClick={start}>
          {t("Sound and full screen")}
        </button>
      )}
    </div>
  );
}

/** The browser's own choice stays as it is. If the messages do not arrive, the next connection asks again. */
function usePartyLanguage(language: string | undefined, link: Feed["link"]): void {
  useEffect(() => {
    if (language && link === "up") showInLanguage(language).catch(() => {});
  }, [language, link]);
}

function Broadcast({ token }: { token: string }): ReactNode {
  const { watched, live, link } = useFeed(token);
  usePartyLanguage(watched?.party.language, link);
  if (link === "refused")
    return (
      <div className={classes.notice}>
        <h1>{t("No party on this screen")}</h1>
        <p>
          {t(
            "This link is incomplete, or its party is gone. Open the big screen again from the host's page.",
          )}
        </p>
        <a href={PAGES.parties} className={classes.button}>
          {t("Go to the parties")}
        </a>
      </div>
    );
  if (!watched)
    return (
      <div className={classes.notice}>
        <h1>{t("Tuning in…")}</h1>
      </div>
    );
  return (
    <>
      <Scenes key={watched.party.id} watched={watched} live={live} />
      {link === "down" && (
        <p role="alert" className={classes.offline}>
          {t("Reconnecting…")}
        </p>
      )}
      <Controls />
    </>
  );
}

/** It stands beside the site's shell, which its stylesheet hides. */
export default function ScreenPage(): ReactNode {
  const { token = "" } = useParams();
  useStayAwake();
  return createPortal(
    <main className={classes.screen}>
      <PageTitle>{t("Big screen")}</PageTitle>
      <Broadcast key={token} token={token} />
    </main>,
    document.body,
  );
}
