import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { site, takeFocus } from "#platform/public/client.ts";
import { formatDate, LocalOnly, Panel, Printout, QrCode, Trans, t } from "#platform/public/ui.ts";
import { SheetProblems } from "../../../sheets/web/sheet-problems.tsx";
import type { RosterReport } from "../../roster-contract.ts";
import classes from "./slips.module.css";

type Person = RosterReport["people"][number];
type Holder = Pick<Person, "name" | "username" | "class"> & Required<Pick<Person, "slip">>;

function Slip({ name, username, class: group, slip: { url, code, expiresAt } }: Holder): ReactNode {
  const { host, pathname } = new URL(url);
  return (
    <li>
      <QrCode url={url} />
      <div>
        <strong dir="auto">{name || username}</strong>
        {group && <p dir="auto">{group}</p>}
        <p>
          <Trans
            id="Your username at {site}: <b>{username}</b>"
            values={{ site: site.name, username }}
            components={{ b: <b /> }}
          />
        </p>
        <p>
          <Trans
            id="Scan it, or go to {address} and type"
            values={{
              address: (
                <a href={url} target="_blank" rel="noreferrer">
                  {host + pathname}
                </a>
              ),
            }}
          />
        </p>
        <code>{code}</code>
        <small>{t("For you alone. It works once, until {date}.", { date: formatDate(expiresAt) })}</small>
      </div>
    </li>
  );
}

/** On the screen, and alone on paper. */
export function SlipList({ holders }: { holders: Holder[] }): ReactNode {
  const slips = (
    <ul className={classes.slips}>
      {holders.map((holder) => (
        <Slip key={holder.username} {...holder} />
      ))}
    </ul>
  );
  return (
    <>
      {holders[0] && <LocalOnly url={holders[0].slip.url} />}
      {slips}
      <Printout>{slips}</Printout>
    </>
  );
}

export function PrintButton({ count }: { count: number }): ReactNode {
  return (
    <Button size="md" ref={takeFocus} onClick={() => window.print()}>
      {t("{count, plural, one {Print # slip} other {Print # slips}}", { count })}
    </Button>
  );
}

export function Slips({ report: { created, people, problems } }: { report: RosterReport }): ReactNode {
  const holders = people.filter((person): person is Person & Holder => person.slip !== undefined);
  if (holders.length === 0)
    return (
      <Panel title={t("Saved")}>
        <Text role="status">{t("Nobody here needs a slip.")}</Text>
        <SheetProblems problems={problems} />
      </Panel>
    );
  return (
    <Panel title={t("Slips")} aside={<PrintButton count={holders.length} />}>
      <Text role="status">
        {created > 0 &&
          `${t("{count, plural, one {Made # account.} other {Made # accounts.}}", { count: created })} `}
        {t(
          "Print the slips now, since they are shown only once. One that is lost can be made again on that person's page, under Users.",
        )}
      </Text>
      <SheetProblems problems={problems} />
      <SlipList holders={holders} />
    </Panel>
  );
}
