// A match on a player's or the host's own device: the clock, the game's view, and the host's controls.

import { Alert, Button, Group } from "@mantine/core";
import { delay } from "es-toolkit";
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { Link, useParams } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  ActionButton,
  Column,
  Found,
  formatOrdinal,
  Loading,
  Spoken,
  t,
  useWakeLock,
} from "#platform/public/ui.ts";
import { isSocketConnected, socketAsker, useSocketEvents, useUser } from "#site/public/client.ts";
import { useContest } from "../../contests/web/queries.ts";
import { ContestStrip } from "../../contests/web/strip.tsx";
import { useWebFormat } from "../../web/feature.ts";
import { useRoomTools } from "../../web/room-tools.ts";
import type { MatchNews, MatchRequests } from "../contract.ts";
import { type Heard, hearMatch, orderMatch, troubleOf, useLeftMs, useMatch } from "./feed.ts";
import { Leaders } from "./leaders.tsx";
import classes from "./match.module.css";

const ask = socketAsker<MatchRequests>();
const URGENT_MS = 5 * SECOND;
/** A socket that has lost its network looks connected for a while. */
const SOCKET_PATIENCE_MS = 1.5 * SECOND;

function Clock({ match }: { match: Heard }): ReactNode {
  const leftMs = useLeftMs(match, 100);
  // It keeps its room, so that nothing moves under a finger.
  const isHidden = useWebFormat(match.game)?.clocklessPhases?.includes(match.phase);
  const share = leftMs === null || !match.lengthMs ? 0 : Math.min(1, leftMs / match.lengthMs);
  return (
    <div
      className={classes.clock}
      style={isHidden ? { visibility: "hidden" } : undefined}
      data-urgent={leftMs !== null && leftMs <= URGENT_MS}
    >
      <span>
        <i style={{ transform: `scaleX(${share})` }} />
      </span>
      <b role="timer" aria-label={t("Time left")}>
        {match.paused ? t("Paused") : leftMs !== null && Math.ceil(leftMs / SECOND)}
      </b>
    </div>
  );
}

function HostControls({ match, done, of }: { match: Heard; done: number; of: number }): ReactNode {
  const next = useAction({ mutationFn: () => orderMatch(match, "next") });
  const pause = useAction({ mutationFn: () => orderMatch(match, match.paused ? "resume" : "pause") });
  const isWaiting = match.lengthMs === null;
  if (match.selfPaced)
    return (
      isWaiting && (
        <ActionButton action={next} size="lg">
          {t("Next")}
        </ActionButton>
      )
    );
  return (
    <Group grow preventGrowOverflow={false} wrap="nowrap" align="start" className={classes.controls}>
      {(!isWaiting || match.paused) && (
        <ActionButton action={pause} variant="default" size="md">
          {match.paused ? t("Resume") : t("Pause")}
        </ActionButton>
      )}
      <ActionButton action={next} variant={isWaiting ? "filled" : "default"} size="md" px={4}>
        {isWaiting
          ? t("Next")
          : done > 0
            ? t("Move on ({done} of {total} in)", { done, total: of })
            : t("Move on")}
      </ActionButton>
    </Group>
  );
}

function Playing({ match, refetch }: { match: Heard; refetch(): void }): ReactNode {
  const { id, step, contestId, selfPaced, ended, isHost, me } = match;
  const userId = useUser()?.id;
  const Phone = useWebFormat(match.game)?.Phone;
  const link = useContest(contestId).data?.link;
  const [acted, setActed] = useState({ step, done: 0, of: 0 });
  const [trouble, setTrouble] = useState<{ step: number; text: string }>();
  const room = useRoomTools(contestId);
  useWakeLock(!ended);

  async function watch(): Promise<void> {
    const reply = await ask("match:watch", { matchId: id });
    if (reply?.ok) hearMatch(reply);
  }
  useSocketEvents<MatchNews>({ connect: watch, "match:changed": hearMatch, "match:acted": setActed });
  const watchAtOnce = useEffectEvent(watch);
  useEffect(() => void watchAtOnce(), []);

  async function act(action: string, value?: unknown, { isQuiet = false } = {}): Promise<boolean> {
    if (!isQuiet) setTrouble(undefined);
    try {
      const body = { step, action, value };
      // The socket costs the server least. A repeat changes nothing, and the request also renews an expired session.
      const reply = await Promise.race([
        ask("match:act", { matchId: id, ...body }),
        delay(SOCKET_PATIENCE_MS),
      ]);
      if (reply?.ok) hearMatch(reply);
      else hearMatch(await call(api.POST("/api/matches/{id}/actions", { params: { path: { id } }, body })));
      return true;
    } catch (error) {
      if (!isQuiet) setTrouble({ step, text: error instanceof Error ? error.message : String(error) });
      refetch();
      return false;
    }
  }

  return (
    <Column title={t("Playing")} width={720}>
      {selfPaced && <ContestStrip id={contestId} isInset onSettled={refetch} />}
      <div className={classes.match}>
        {(match.leftMs !== null || match.paused) && <Clock match={match} />}
        {match.paused && (
          <Alert color="orange" title={t("Paused")}>
            {t("The clock stands still until the host goes on.")}
          </Alert>
        )}
        <Suspense fallback={<Loading />}>
          {Phone && match.view !== null ? (
            <Phone match={match} act={act} leaders={<Leaders leaders={match.leaders} userId={userId} />} />
          ) : (
            <h1>{troubleOf(match)}</h1>
          )}
        </Suspense>
        {trouble && trouble.step >= step - 1 && (
          <Alert color="red" role="alert">
            {trouble.text}
          </Alert>
        )}
        {me && me.score > 0 && (
          <p className={classes.standing}>
            {!selfPaced &&
              `${t("{place} of {total}", { place: formatOrdinal(me.place), total: match.players })} · `}
            {t("{count, plural, one {# point} other {# points}}", { count: me.score })}
          </p>
        )}
        {room && match.isPlayer && (match.done || match.lengthMs === null) && <room.Reactions />}
        {room && (
          <Group justify="center">
            <room.Help />
          </Group>
        )}
        {isHost && !ended && (
          <HostControls key={step} match={match} done={acted.step === step ? acted.done : 0} of={acted.of} />
        )}
        {(ended || (isHost && !selfPaced)) && link && (
          <Group justify="center">
            <Button component={Link} to={link} variant={ended ? "filled" : "subtle"}>
              {selfPaced ? t("See the standings") : t("Back to the party")}
            </Button>
          </Group>
        )}
        <Spoken>{match.paused ? t("The host has paused the game.") : ""}</Spoken>
      </div>
    </Column>
  );
}

export default function MatchPage(): ReactNode {
  const query = useMatch(useParams().id ?? "", isSocketConnected);
  return (
    <Found query={query} action={t("Back to the arcade")} to="/">
      {(match) => <Playing key={match.id} match={match} refetch={query.refetch} />}
    </Found>
  );
}
