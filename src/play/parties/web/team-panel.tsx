import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useAction } from "#platform/public/client.ts";
import { formatNumber, Icon, Panel, Problem, t } from "#platform/public/ui.ts";
import { editPlayer, type Room } from "./queries.ts";
import classes from "./room.module.css";
import { TeamShape } from "./team.tsx";

/** The teams' table. Where the host allows it, a tap on a team joins it. */
export function TeamPanel({ party, userId }: { party: Room; userId: string }): ReactNode {
  const join = useAction({ mutationFn: (teamId: string) => editPlayer(party.id, userId, { teamId }) });
  const me = party.players.find((player) => player.userId === userId);
  const mayChoose =
    me && party.teamChoice && party.status !== "ended" && (party.rounds.at(-1)?.final ?? true);
  const hasPoints = party.teams.some(({ points }) => points > 0);
  if (party.teams.length === 0) return null;
  return (
    <Panel title={mayChoose && !hasPoints ? t("Pick your team") : t("The teams")}>
      {mayChoose && hasPoints && <Text c="dimmed">{t("Tap another team to change sides.")}</Text>}
      <Problem error={join.error} />
      <ol aria-label={t("Teams")} className={classes.teams}>
        {party.teams.map((team) => {
          const isOwn = team.id === me?.teamId;
          const row = (
            <>
              {hasPoints && <strong>{team.place}</strong>}
              <TeamShape team={{ ...team, colour: "#fff" }} size={30} />
              <b>{t(team.name)}</b>
              {isOwn && <Icon name="check" />}
              <small>{t("{count, plural, one {# player} other {# players}}", { count: team.size })}</small>
              {hasPoints && <strong>{formatNumber(team.points)}</strong>}
            </>
          );
          return (
            <li key={team.id} aria-current={isOwn} style={{ background: team.colour }}>
              {mayChoose ? (
                <button type="button" aria-pressed={isOwn} onClick={() => !isOwn && join.mutate(team.id)}>
                  {row}
                </button>
              ) : (
                <div>{row}</div>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
