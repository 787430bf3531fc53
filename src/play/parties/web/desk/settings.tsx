// Teams, and the switches of a room.
import { Group, NativeSelect, Switch } from "@mantine/core";
import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { site, useAction } from "#platform/public/client.ts";
import { ActionButton, LanguageSelect, Panel, Problem, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { GroupSelect } from "#site/public/ui.ts";
import { LIMITS } from "../../rules/limits.ts";
import { editParty, type Room } from "../queries.ts";
import classes from "./desk.module.css";
import { useEditing } from "./orders.ts";

const TEAM_COUNTS = [0, ...range(LIMITS.teams.max + 1).slice(LIMITS.teams.min)];

interface ToggleProps {
  label: string;
  description?: string;
  disabled?: boolean;
  isOn: boolean;
  turn(isOn: boolean): void;
}

function Toggle({ isOn, turn, ...words }: ToggleProps): ReactNode {
  return <Switch {...words} size="md" checked={isOn} onChange={({ target }) => turn(target.checked)} />;
}

export function Teams({ party }: { party: Room }): ReactNode {
  const { shown, change, error } = useEditing(party);
  const count = party.teams.length;
  const deal = useAction({ mutationFn: (teams: number) => editParty(party.id, { teams }) });
  const again = useAction({ mutationFn: () => editParty(party.id, { teams: count }) });
  const ask = {
    title: t("Deal the teams again?"),
    text: t("Everyone is put in a team afresh, also those whom you have moved."),
    action: t("teams|Deal"),
  };
  return (
    <Panel title={t("Teams")}>
      <Group gap="xs" align="start">
        <NativeSelect
          aria-label={t("Number of teams")}
          size="md"
          flex={1}
          data={TEAM_COUNTS.map((count) => ({
            value: String(count),
            label: t("{count, plural, =0 {No teams} other {# teams}}", { count }),
          }))}
          value={deal.isPending ? deal.variables : count}
          onChange={({ target }) => deal.mutate(Number(target.value))}
        />
        {count > 0 && (
          <ActionButton action={again} ask={ask} variant="default" size="md">
            {t("teams|Deal again")}
          </ActionButton>
        )}
      </Group>
      {count > 0 && (
        <Toggle
          label={t("Let players choose their team")}
          description={t("You can move anyone, with the menu beside their name.")}
          isOn={shown.teamChoice}
          turn={(teamChoice) => change({ teamChoice })}
        />
      )}
      <Problem error={error ?? deal.error} />
    </Panel>
  );
}

export function RoomSettings({ party }: { party: Room }): ReactNode {
  const { shown, change, error } = useEditing(party);
  const isStaff = useUser()?.role !== "user";
  return (
    <Panel title={t("House rules")}>
      <div className={classes.switches}>
        <Toggle
          label={t("Lock the door")}
          description={t("Nobody new can join.")}
          isOn={shown.locked}
          turn={(locked) => change({ locked })}
        />
        {site.signup !== "open" && (
          <Toggle
            label={t("Admit guests")}
            description={
              isStaff
                ? t("Otherwise the code is for members alone. A guest reaches this party and nothing else.")
                : t("Otherwise the code is for members alone. Only staff can allow it.")
            }
            disabled={!isStaff && !party.admitGuests}
            isOn={shown.admitGuests}
            turn={(admitGuests) => change({ admitGuests })}
          />
        )}
        <Toggle
          label={t("Give everyone a friendly name")}
          description={t("In place of the nicknames that they type.")}
          isOn={shown.nicknames === "generated"}
          turn={(isOn) => change({ nicknames: isOn ? "generated" : "chosen" })}
        />
        <Toggle
          label={t("Show only the top five")}
          description={t("Everyone else sees just their own place.")}
          isOn={shown.ranking === "top"}
          turn={(isOn) => change({ ranking: isOn ? "top" : "all" })}
        />
        <Toggle
          label={t("Reactions")}
          description={t("They float over the big screen.")}
          isOn={shown.reactions}
          turn={(reactions) => change({ reactions })}
        />
        <Toggle
          label={t("Invite guests to sign up")}
          description={t("So that they can keep their results.")}
          isOn={shown.inviteSignUp}
          turn={(inviteSignUp) => change({ inviteSignUp })}
        />
        <Toggle
          label={t("Allow rude words")}
          description={t("For adults: in nicknames, and in what players write.")}
          isOn={shown.allowRudeWords}
          turn={(allowRudeWords) => change({ allowRudeWords })}
        />
      </div>
      <LanguageSelect
        label={t("The party’s language")}
        description={t("For the big screen and the games’ own words. Each phone keeps its own.")}
        size="md"
        value={shown.language}
        onChange={({ target }) => change({ language: target.value })}
      />
      <GroupSelect
        label={t("Who may join")}
        description={t("A group's members log in first.")}
        size="md"
        value={shown.groupId}
        onChange={(groupId) => change({ groupId })}
      />
      <Problem error={error} />
    </Panel>
  );
}
