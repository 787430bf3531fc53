import { type ReactNode, useEffect, useRef } from "react";
import { formatNumber, Icon, QrCode, Trans, t } from "#platform/public/ui.ts";
import type { PartyView } from "../../contract.ts";
import { spaced } from "../../rules/code.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Face } from "../face.tsx";
import { TeamShape } from "../team.tsx";
import { addressOf, isLocal } from "./address.ts";
import { Chip } from "./entry.tsx";
import { Field } from "./field.tsx";
import { Fitted } from "./fitted.tsx";
import { Brand, News, UpNext } from "./frame.tsx";
import { huddle, MOST_SHOWN } from "./layout.ts";
import classes from "./lobby.module.css";
import screen from "./screen.module.css";
import { playArrival, useTune } from "./sounds.ts";

/** In ems. A name here has no place or score beside it. */
const NEEDS = {
  portrait: { width: 6.6, height: 5.7 },
  chip: { width: 9, height: 1.65 },
  member: { width: 8, height: 1.55 },
};
const MOST_PORTRAITS = 20;

const MOST_MEMBERS = { few: 30, many: 10 };

type Arrival = PartyView["arrivals"][number];

/** In a large room each newcomer takes the spot of the oldest name, so that the others stand still. */
function steadied({ arrivals, playerCount }: PartyView): Arrival[] {
  const split = arrivals.length - (playerCount % MOST_SHOWN);
  return [...arrivals.slice(split), ...arrivals.slice(0, split)];
}

function TeamCards({ party: { teams, arrivals } }: { party: PartyView }): ReactNode {
  const columns = teams.length === 4 ? 2 : Math.min(teams.length, teams.length > 9 ? 4 : 3);
  const most = teams.length > 4 ? MOST_MEMBERS.many : MOST_MEMBERS.few;
  return (
    <ul
      aria-label={t("Teams")}
      className={classes.teams}
      data-many={teams.length > 6}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {teams.map((team) => (
        <li key={team.id} style={{ borderColor: team.colour }}>
          <h2 style={{ background: team.colour }}>
            <TeamShape team={{ ...team, colour: "#fff" }} size="1.2em" />
            <Fitted>{t(team.name)}</Fitted> <small>{formatNumber(team.size)}</small>
          </h2>
          <Field
            label={t(team.name)}
            items={arrivals.filter(({ teamId }) => teamId === team.id).slice(-most)}
            idOf={({ userId }) => userId}
            arrange={(length, area) => huddle(length, area, area.width / 8, NEEDS.member)}
          >
            {({ userId, nickname, connected }) => (
              <Chip userId={userId} nickname={nickname} mark={connected ? undefined : "away"} />
            )}
          </Field>
        </li>
      ))}
    </ul>
  );
}

function Guests({ party }: { party: PartyView }): ReactNode {
  const hasPortraits = party.playerCount <= MOST_PORTRAITS;
  return (
    <>
      <Field
        label={t("Players")}
        items={steadied(party)}
        idOf={({ userId }) => userId}
        arrange={(length, area) =>
          huddle(length, area, area.height / 13, hasPortraits ? NEEDS.portrait : NEEDS.chip)
        }
      >
        {({ userId, nickname, connected }) =>
          hasPortraits ? (
            <div className={classes.guest} data-away={!connected}>
              <Face userId={userId} size="3.9em" />
              <Fitted least={0.55}>{nickname}</Fitted>
            </div>
          ) : (
            <Chip userId={userId} nickname={nickname} mark={connected ? undefined : "away"} />
          )
        }
      </Field>
      {party.playerCount === 0 && (
        <p className={classes.empty}>
          <span>
            {[..."abc"].map((mascot) => (
              <Face key={mascot} userId={party.id + mascot} size="3em" />
            ))}
          </span>
          {t("Phones out! Who will be first?")}
        </p>
      )}
    </>
  );
}

export function Lobby({ party }: { party: PartyView }): ReactNode {
  const { playerCount: count, joinUrl, locked, teams } = party;
  const isShut = locked || count >= LIMITS.players;
  useTune("lobby");
  const greeted = useRef(count);
  useEffect(() => {
    if (count > greeted.current) playArrival(count);
    greeted.current = count;
  }, [count]);

  return (
    <div className={classes.lobby}>
      <section aria-label={t("How to join")} className={classes.ticket}>
        <div className={classes.scan}>
          <QrCode url={joinUrl} className={screen.qr} />
          {isShut && (
            <p>
              <Icon name="lock" size="2.4em" />
              {locked ? t("The room is locked") : t("The room is full")}
            </p>
          )}
        </div>
        <p>{t("Scan it, or go to")}</p>
        <div className={classes.address} translate="no">
          <Fitted least={0.3}>{addressOf(joinUrl)}</Fitted>
        </div>
        <p>{t("and type")}</p>
        <strong translate="no">
          <Fitted>{spaced(party.code)}</Fitted>
        </strong>
      </section>
      <div className={classes.room}>
        <header>
          <div>
            <Brand />
            <h1>
              <Trans id="Join the <em>party!</em>" components={{ em: <em /> }} />
            </h1>
          </div>
          <p className={classes.count}>
            <Trans
              id="{count, plural, one {<b>#</b> player} other {<b>#</b> players}}"
              values={{ count }}
              components={{ b: <b key={count} /> }}
            />
          </p>
        </header>
        {isLocal(joinUrl) && (
          <p role="note" className={classes.warning}>
            {t("Phones cannot reach this address yet. The host can open it to the room from their own page.")}
          </p>
        )}
        <div className={classes.crowd}>
          {teams.length > 0 ? <TeamCards party={party} /> : <Guests party={party} />}
        </div>
      </div>
      <News>
        <UpNext party={party} />
        {teams.length > 0 && party.teamChoice && <p>{t("Pick your team on your phone")}</p>}
      </News>
    </div>
  );
}
