import { Anchor, Button, Group, Stack, Text, Title } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Column,
  Confetti,
  Found,
  Icon,
  LinkField,
  LocalOnly,
  Panel,
  Spoken,
  t,
} from "#platform/public/ui.ts";
import { useEnsurePlayer, useUser } from "#site/public/client.ts";
import { Portrait } from "#site/public/ui.ts";
import { formatFigure, formatTimeLeft } from "../../contests/web/figures.ts";
import { useLiveContest } from "../../contests/web/queries.ts";
import { GamePicture } from "../../playlists/web/game-picture.tsx";
import type { DuelPlayer, DuelView } from "../contract.ts";
import { linkToDuel, PAGES } from "../pages.ts";
import { SIDES } from "../rules/duel.ts";
import { BlockButton } from "./block-button.tsx";
import classes from "./duels.module.css";
import { refreshDuels, useRecord } from "./queries.ts";
import { headlineOf, isMyTurn, nameOf, recordOf, sidesOf } from "./words.ts";

interface Props {
  duel: DuelView;
}

function isFree({ status, side, opponent }: DuelView): boolean {
  return status === "open" && !side && !opponent;
}

function progressOf({ progress }: DuelPlayer, isOpen: boolean): string {
  if (!isOpen) return t("Did not play");
  if (progress === "waiting") return t("Has not played yet");
  return progress === "playing" ? t("Has begun") : t("Has played. The result is a secret until the end.");
}

function Player({ duel, player, hasWon }: Props & { player: DuelPlayer; hasWon: boolean }): ReactNode {
  const { user, result, link, progress } = player;
  const [name, isOpen] = [nameOf(user), duel.status === "open"];
  return (
    <div className={classes.player} data-won={hasWon}>
      {user ? <Portrait user={user} size={72} /> : <span className={classes.nobody} aria-hidden="true" />}
      <b>
        {hasWon && <Icon name="cup" />}
        {user ? <Link to={`/players/${encodeURIComponent(user.username)}`}>{name}</Link> : name}
      </b>
      {result && (progress === "done" || !isOpen) ? (
        <dl>
          {duel.columns.map((column) => (
            <div key={column.key}>
              <dt>{t(column.label)}</dt>
              <dd>{formatFigure(column, result[column.key])}</dd>
            </div>
          ))}
        </dl>
      ) : (
        user && <p>{progressOf(player, isOpen)}</p>
      )}
      {link && !isOpen && (
        <Link to={link} aria-label={t("Watch the game of {name}", { name })}>
          {t("Watch the game")}
        </Link>
      )}
    </div>
  );
}

function Players({ duel }: Props): ReactNode {
  return (
    <div className={classes.players}>
      {SIDES.map((side) => {
        const player = duel[side];
        return player ? (
          <Player key={side} duel={duel} player={player} hasWon={duel.winner === side} />
        ) : (
          <div key={side} className={classes.player}>
            <span className={classes.nobody} aria-hidden="true">
              ?
            </span>
            <b>{isFree(duel) ? t("You?") : t("Nobody yet")}</b>
          </div>
        );
      })}
      <span className={classes.versus} aria-hidden="true">
        {t("vs")}
      </span>
    </div>
  );
}

/** Opening a free link takes it. A visitor has to press Play, which a chat's preview of the link never does. */
function useTaking(duel: DuelView): void {
  const isDue = useUser() !== null && isFree(duel);
  const params = { path: { id: duel.id } };
  // Only on arrival: whoever gives the link back must not take it again.
  const takeIfDue = useEffectEvent(
    () => isDue && call(api.POST("/api/duels/{id}/accept", { params })).then(refreshDuels, () => {}),
  );
  useEffect(() => void takeIfDue(), []);
}

function Actions({ duel }: Props): ReactNode {
  const [navigate, ensurePlayer] = [useNavigate(), useEnsurePlayer()];
  const [params, { own, rival }] = [{ path: { id: duel.id } }, sidesOf(duel)];
  const record = useRecord(duel.side ? rival?.user?.username : undefined, duel.status).data;
  const onSettled = (): void => void refreshDuels();
  const play = useAction({
    mutationFn: () => ensurePlayer().then(() => call(api.POST("/api/duels/{id}/attempts", { params }))),
    onSuccess: ({ link }) => navigate(link),
    onSettled,
  });
  const rematch = useAction({
    mutationFn: () => call(api.POST("/api/duels/{id}/rematch", { params })),
    onSuccess: ({ id }) => navigate(linkToDuel(id)),
    onSettled,
  });
  const leave = useAction({
    mutationFn: () =>
      duel.mayDecline
        ? call(api.POST("/api/duels/{id}/decline", { params }))
        : call(api.DELETE("/api/duels/{id}", { params })),
    onSuccess: () => navigate(PAGES.duels),
    onSettled,
  });
  const [isOver, isPlaying] = [duel.status !== "open", duel.side !== null && own.progress === "playing"];
  const leaving = duel.mayDecline
    ? { title: t("Decline this duel?"), text: t("It counts for neither of you."), action: t("Decline") }
    : { title: t("Withdraw this duel?"), text: t("Nobody can play it after that."), action: t("Withdraw") };
  return (
    <>
      <Group justify="center" align="start">
        {(isMyTurn(duel) || isFree(duel)) && (
          <ActionButton action={play} size="lg" leftSection={<Icon name="play" />}>
            {isPlaying ? t("Go on with your game") : t("verb|Play")}
          </ActionButton>
        )}
        {isOver && duel.side && rival?.user && (
          <ActionButton action={rematch} size="lg" leftSection={<Icon name="again" />}>
            {duel.rematchId ? t("To the rematch") : t("Rematch")}
          </ActionButton>
        )}
        {(isOver || (!duel.side && !isFree(duel))) && (
          <Button component={Link} to={`${PAGES.newDuel}?format=${duel.format}`} size="lg" variant="default">
            {t("New duel")}
          </Button>
        )}
      </Group>
      {isPlaying && !isOver && (
        <Text ta="center" c="dimmed" size="sm">
          {t("If you can get no further, end your game. It counts as it stands.")}
        </Text>
      )}
      {record && (
        <Text ta="center" fw={700}>
          {recordOf(record)}
        </Text>
      )}
      {duel.side && (
        <Group justify="center" gap="xs">
          <Anchor component={Link} to={PAGES.duels} size="sm" mr="xs">
            {t("All your duels")}
          </Anchor>
          {(duel.mayDecline || duel.mayCancel) && (
            <ActionButton action={leave} ask={leaving} variant="default" size="xs">
              {leaving.action}
            </ActionButton>
          )}
          {record && <BlockButton {...record} />}
        </Group>
      )}
    </>
  );
}

function Invitation({ duel }: Props): ReactNode {
  const text = t("I challenge you to a duel: {game}.", { game: t(duel.gameText) });
  return (
    <Panel title={t("Send this link to your opponent")}>
      <LinkField url={duel.url} label={t("The first to open it takes the duel")} />
      {"share" in navigator && (
        <Button variant="default" onClick={() => navigator.share({ text, url: duel.url }).catch(() => {})}>
          {t("Share the link")}
        </Button>
      )}
      <LocalOnly url={duel.url} />
    </Panel>
  );
}

/** The server lets only its players watch an open duel, so this is mounted anew when the viewer becomes one. */
function Watcher({ id }: { id: string }): ReactNode {
  useLiveContest(id);
  return null;
}

function Duel({ duel }: Props): ReactNode {
  useTaking(duel);
  const [headline, isOpen] = [headlineOf(duel), duel.status === "open"];
  return (
    <Column title={t("Duel: {game}", { game: t(duel.gameText) })} width={720}>
      <Watcher key={duel.side} id={duel.id} />
      <div className={classes.duel}>
        <header>
          <div className={classes.thumbnail}>
            <GamePicture format={duel.format} title={duel.formatTitle} />
          </div>
          <div className={classes.words}>
            <Text c="dimmed" fw={700} size="sm">
              {t("Duel: {game}", { game: t(duel.gameText) })}
            </Text>
            <Title size="h2">{headline}</Title>
          </div>
        </header>
        <Players duel={duel} />
        <Stack p="md" gap="md">
          <Actions duel={duel} />
          <Text ta="center" c="dimmed" size="sm">
            {t(duel.rulesText)} {isOpen && <b>{formatTimeLeft(duel.leftMs)}</b>}
          </Text>
        </Stack>
        {duel.side && duel.winner === duel.side && <Confetti />}
      </div>
      <Spoken>{headline}</Spoken>
      {isOpen && duel.side && !duel.opponent && <Invitation duel={duel} />}
    </Column>
  );
}

export default function DuelPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["contest", "duel", id],
    queryFn: () => call(api.GET("/api/duels/{id}", { params: { path: { id } } })),
    // A page that is opened again must not act on how the duel stood before.
    gcTime: 0,
  });
  return (
    <Found query={query} action={t("See your duels")} to={PAGES.duels}>
      {(duel) => <Duel key={duel.id} duel={duel} />}
    </Found>
  );
}
