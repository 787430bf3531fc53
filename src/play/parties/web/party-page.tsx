import { Alert, Button, Group, Text } from "@mantine/core";
import { lazy, type ReactNode, useEffect } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { ApiError, queryClient, useAction, useIsOffline } from "#platform/public/client.ts";
import {
  ActionButton,
  Column,
  Empty,
  LazyBoundary,
  Loaded,
  Loading,
  Page,
  Panel,
  PanelLink,
  t,
} from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { LateNote } from "../../runs/web/late-note.tsx";
import { PAGES } from "../pages.ts";
import { DemoResults, useDemoParty } from "./demo-party.tsx";
import { follow, useFollowed } from "./following.ts";
import { useIsHeldBack } from "./held-back.ts";
import { Moment } from "./moment.tsx";
import { editParty, type Room, unseat, useParty } from "./queries.ts";
import { Souvenirs } from "./souvenirs.tsx";
import { PartyTable } from "./table.tsx";
import { TeamPanel } from "./team-panel.tsx";

const Desk = lazy(() => import("./desk/desk.tsx"));
const PlayAgain = lazy(async () => ({ default: (await import("./desk/after-party.tsx")).PlayAgain }));
const DeleteParty = lazy(async () => ({ default: (await import("./desk/after-party.tsx")).DeleteParty }));

function Takeover({ party, userId }: { party: Room; userId: string }): ReactNode {
  const takeOver = useAction({ mutationFn: () => editParty(party.id, { hostId: userId }) });
  return (
    <Panel title={t("The host has dropped out")}>
      <Text>{t("They have been away for two minutes. Anyone here can carry on in their place.")}</Text>
      <ActionButton action={takeOver}>{t("Take over as host")}</ActionButton>
    </Panel>
  );
}

function Farewell({ party }: { party: Room }): ReactNode {
  const { signup } = useSignInLinks();
  return (
    <Group justify="center">
      {useUser()?.guest && party.inviteSignUp && (
        <Button component={Link} to={signup}>
          {t("Sign up and keep my results")}
        </Button>
      )}
      <Button component="a" href={`/api/parties/${party.id}/standings.csv`} variant="default">
        {t("Download as CSV")}
      </Button>
    </Group>
  );
}

function Leaving({ party, userId }: { party: Room; userId: string }): ReactNode {
  const navigate = useNavigate();
  const leave = useAction({
    mutationFn: () => unseat(party.id, userId),
    onSuccess() {
      navigate(PAGES.parties);
      queryClient.invalidateQueries({ queryKey: ["party"] });
    },
  });
  const ask = {
    title: t("Leave the party?"),
    text: t("You can come back with its code, and keep your points."),
    action: t("Leave"),
  };
  return (
    <ActionButton action={leave} ask={ask} variant="default">
      {t("Leave the party")}
    </ActionButton>
  );
}

function Reports({ party }: { party: Room }): ReactNode {
  const reported = party.rounds.filter(({ hasReport, final }) => hasReport && final);
  if (reported.length === 0) return null;
  return (
    <Panel title={t("Reports")}>
      {reported.map(({ number, title, matchId }) => (
        <PanelLink key={number} to={`/matches/${matchId}/report`}>
          {t("Round {number}: {game}", { number, game: t(title) })}
        </PanelLink>
      ))}
    </Panel>
  );
}

function PartyRoom({ party, userId }: { party: Room; userId: string }): ReactNode {
  const [isHost, isOpen] = [party.hostId === userId, party.status !== "ended"];
  const isHeldBack = useIsHeldBack(party);
  const isOffline = useIsOffline();
  const notes = (
    <>
      {isOffline && (
        <Alert color="orange">
          {t("You are offline, so this page may be out of date. It catches up by itself.")}
        </Alert>
      )}
      <LateNote contestId={party.rounds.at(-1)?.id} />
    </>
  );
  const table = <PartyTable party={party} userId={userId} />;
  if (isHost && isOpen)
    return (
      <Column title={t("Your party")}>
        {notes}
        <Desk party={party}>
          <Reports party={party} />
          <Souvenirs party={party} />
        </Desk>
      </Column>
    );
  return (
    <Column title={t("Party")} width={party.rounds.at(-1)?.status === "briefing" ? 820 : 560}>
      {notes}
      <Moment party={party} userId={userId} />
      {party.hostAway && <Takeover party={party} userId={userId} />}
      <LazyBoundary>{isHost && !isHeldBack && <PlayAgain party={party} />}</LazyBoundary>
      {!isOpen && <Farewell party={party} />}
      {!isHeldBack && <TeamPanel party={party} userId={userId} />}
      {!isHeldBack && table}
      {isHost && <Reports party={party} />}
      <Souvenirs party={party} />
      <LazyBoundary>{isHost && <DeleteParty party={party} />}</LazyBoundary>
      {isOpen && <Leaving party={party} userId={userId} />}
    </Column>
  );
}

export default function PartyPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useParty(id);
  const user = useUser();
  const { data: party, error } = query;
  const isOutside = !user || (error instanceof ApiError && error.status >= 401 && error.status <= 404);
  // Read beside the error, or this would follow again a party that the guide has just given up.
  const isFollowed = useFollowed()?.partyId === party?.id;
  const isLive =
    party && !isOutside && (party.status !== "ended" || party.rounds.some(({ final }) => !final));
  const dueId = isLive && !isFollowed ? party.id : undefined;
  useEffect(() => void (dueId && follow({ partyId: dueId })), [dueId]);
  const demo = useDemoParty(isOutside);
  if (demo.isLoading) return <Loading />;
  if (demo.data?.id === id) return <DemoResults party={demo.data} />;
  if (!user || isOutside)
    return (
      <Page title={t("Party")} width={560}>
        <Panel>
          <Empty action={t("Join with a code")} to={PAGES.door}>
            {user
              ? error?.message
              : t("A party is for those who have joined it. Its code is on the big screen.")}
          </Empty>
        </Panel>
      </Page>
    );
  return <Loaded query={query}>{(party) => <PartyRoom party={party} userId={user.id} />}</Loaded>;
}
