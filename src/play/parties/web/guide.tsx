// Leads a player's tab into each round's game as it starts, and back to the party when it ends.
import { useDocumentVisibility } from "@mantine/hooks";
import { lazy, type ReactNode, useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router";
import { ApiError, refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { LazyBoundary, useNow } from "#platform/public/ui.ts";
import { useNoSignUpInvitation, useUser } from "#site/public/client.ts";
import { type RoomTools, useOfferedTools } from "../../web/room-tools.ts";
import { PAGES } from "../pages.ts";
import { type Followed, follow, useFollowed } from "./following.ts";
import { useIsHeldBack } from "./held-back.ts";
import { useHasFinished } from "./live.ts";
import { PauseCover } from "./pause.tsx";
import { startAttempt, useParty, useWatching } from "./queries.ts";
import { ReactionBar } from "./reaction-bar.tsx";
import { RoundHelp } from "./round-briefing.tsx";
import { useStayAwake } from "./stay-awake.ts";

/** So that a game which the browser runs has sent its run before its page is left. */
const LINGER = 1.2 * SECOND;
const RETRY = SECOND;
/** Whoever has finished sees their game's end for this long, and then watches the leaders. */
const LAST_LOOK = 4 * SECOND;

const HostMenu = lazy(() => import("./desk/host-menu.tsx"));

function Help(): ReactNode {
  const party = useParty(useFollowed()?.partyId).data;
  const isHost = useUser()?.id === party?.hostId;
  const round = party?.rounds.at(-1);
  if (!party || !round) return null;
  return (
    <>
      <RoundHelp round={round} />
      <LazyBoundary>
        {isHost && round.status === "running" && <HostMenu party={party} round={round} />}
      </LazyBoundary>
    </>
  );
}

function Reactions(): ReactNode {
  const party = useParty(useFollowed()?.partyId).data;
  return party?.reactions && <ReactionBar />;
}

const TOOLS: RoomTools = { Help, Reactions };

export default function Guide({ partyId, game }: Followed): ReactNode {
  const userId = useUser()?.id;
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isVisible = useDocumentVisibility() === "visible";
  // A tab that shows the big screen would put its player's game on the wall.
  const isScreen = useMatch(PAGES.screen) !== null;
  const { data: party, error } = useParty(partyId);
  useWatching(partyId);
  const isHeldBack = useIsHeldBack(party);
  useStayAwake(party?.status !== "ended" || isHeldBack);
  const me = party?.players.find((player) => player.userId === userId);
  useNoSignUpInvitation(!party?.inviteSignUp);
  const now = useNow(100) + (party?.aheadMs ?? 0);
  const home = `/party/${partyId}`;
  const isInGame = pathname + search === game?.link;

  const round = party?.rounds.at(-1);
  // A live room does its own countdown, in which its page loads and connects.
  const hasBegun = round && (round.liveRoomId !== null || now >= Date.parse(round.startsAt));
  const isOn = round?.status === "running" && hasBegun && now < Date.parse(round.endsAt);
  useOfferedTools(round?.id, TOOLS);
  // A game that the room shares needs its host, who may not be playing.
  const isRunningIt = round?.matchId && party?.hostId === userId;
  const hasFinished = useHasFinished(party, userId);
  const due =
    isOn &&
    (me || isRunningIt) &&
    (!round.paused || round.matchId) &&
    isVisible &&
    !isScreen &&
    !hasFinished &&
    game?.round !== round.number
      ? round.number
      : undefined;
  const enter = useEffectEvent((number: number, link: string) => {
    follow({ partyId, game: { round: number, link } });
    navigate(link);
  });
  useEffect(() => {
    if (due === undefined) return;
    let [timer, isWanted] = [0, true];
    const tryNow = (): unknown =>
      startAttempt(partyId).then(
        ({ link }) => isWanted && enter(due, link),
        () => {
          if (isWanted) timer = window.setTimeout(tryNow, RETRY);
        },
      );
    tryNow();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [due, partyId]);

  const played = game && party?.rounds[game.round - 1];
  const isBack = played && (played.final || now > Date.parse(played.endsAt) + LINGER);
  const isShutOut = error instanceof ApiError && [401, 403, 404].includes(error.status);
  const isOver = party?.status === "ended" && !party.nextId && !game && pathname !== home;
  const leave = useEffectEvent(() => {
    // The game is forgotten only once the tab has left it, so that a reload on the way still leads back.
    if (isInGame) navigate(home, { replace: true });
    else follow(isShutOut || isOver ? null : { partyId });
  });
  useEffect(() => void ((isBack || isShutOut || isOver) && leave()), [isBack, isShutOut, isOver, isInGame]);

  const isWaiting = isOn && isInGame && hasFinished;
  const goHome = useEffectEvent(() => navigate(home, { replace: true }));
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => goHome(), LAST_LOOK);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const nextId = party?.nextId;
  const playAgain = useEffectEvent((id: string) => {
    if (pathname === home || isInGame) navigate(`/party/${id}`, { replace: true });
    follow({ partyId: id });
  });
  useEffect(() => void (nextId && playAgain(nextId)), [nextId]);

  // A match shows its own pause.
  const isPaused = round?.status === "running" && round.paused && !round.matchId;
  useEffect(() => void (isPaused !== undefined && refresh("contest")), [isPaused]);
  return (
    party &&
    isPaused &&
    isInGame && <PauseCover party={party} round={round} isHost={party.hostId === userId} />
  );
}
