import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { site, takeFocus } from "#platform/public/client.ts";
import { formatDate, LocalOnly, Panel, Printout, plural, QrCode } from "#platform/public/ui.ts";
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
          Your username at {site.name}: <b>{username}</b>
        </p>
        <p>
          Scan it, or go to{" "}
          <a href={url} target="_blank" rel="noreferrer">
            {host + pathname}
          </a>{" "}
          and type
        </p>
        <code>{code}</code>
        <small>For you alone. It works once, until {formatDate(expiresAt)}.</small>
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
      Print {plural(count, "slip")}
    </Button>
  );
}

export function Slips({ report: { created, people, problems } }: { report: RosterReport }): ReactNode {
  const holders = people.filter((person): person is Person & Holder => person.slip !== undefined);
  if (holders.length === 0)
    return (
      <Panel title="Saved">
        <Text role="status">Nobody here needs a slip.</Text>
        <SheetProblems problems={problems} />
      </Panel>
    );
  return (
    <Panel title="Slips" aside={<PrintButton count={holders.length} />}>
      <Text role="status">
        {created > 0 && `Made ${plural(created, "account")}. `}Print the slips now, since they are shown only
        once. One that is lost can be made again on that person's page, under Users.
      </Text>
      <SheetProblems problems={problems} />
      <SlipList holders={holders} />
    </Panel>
  );
}
