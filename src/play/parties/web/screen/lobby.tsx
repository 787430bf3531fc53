import { type ReactNode, useEffect, useRef } from "react";
import { formatNumber, Icon, QrCode } from "#platform/public/ui.ts";
import type { PartyView } from "../../contract.ts";
import { spaced } from "../../rules/code.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Face } from "../face.tsx";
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
const NEEDS = { portrait: { width: 6.6, height: 5.7 }, chip: { width: 9, height: 1.65 } };
const MOST_PORTRAITS = 20;

/** In a large room each newcomer takes the spot of the oldest name, so that the others stand still. */
function latestOf<Player>(players: Player[]): Player[] {
  const latest = players.slice(-MOST_SHOWN);
  const split = MOST_SHOWN - (players.length % MOST_SHOWN);
  return [...latest.slice(split), ...latest.slice(0, split)];
}

export function Lobby({ party }: { party: PartyView }): ReactNode {
  const { players, joinUrl, locked } = party;
  const count = players.length;
  const isShut = locked || count >= LIMITS.players;
  const hasPortraits = count <= MOST_PORTRAITS;
  useTune("lobby");
  const greeted = useRef(count);
  useEffect(() => {
    if (count > greeted.current) playArrival(count);
    greeted.current = count;
  }, [count]);

  return (
    <div className={classes.lobby}>
      <section aria-label="How to join" className={classes.ticket}>
        <div className={classes.scan}>
          <QrCode url={joinUrl} className={screen.qr} />
          {isShut && (
            <p>
              <Icon name="lock" size="2.4em" />
              {locked ? "The room is locked" : "The room is full"}
            </p>
          )}
        </div>
        <p>Scan it, or go to</p>
        <div className={classes.address}>
          <Fitted least={0.3}>{addressOf(joinUrl)}</Fitted>
        </div>
        <p>and type</p>
        <strong>
          <Fitted>{spaced(party.code)}</Fitted>
        </strong>
      </section>
      <div className={classes.room}>
        <header>
          <div>
            <Brand />
            <h1>
              Join the <em>party!</em>
            </h1>
          </div>
          <p className={classes.count}>
            <b key={count}>{formatNumber(count)}</b> {count === 1 ? "player" : "players"}
          </p>
        </header>
        {isLocal(joinUrl) && (
          <p role="note" className={classes.warning}>
            Phones cannot reach this address: it works on this computer only. The host must set HOST or
            PUBLIC_URL, and restart Pitstop.
          </p>
        )}
        <div className={classes.crowd}>
          <Field
            label="Players"
            items={latestOf(players)}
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
          {count === 0 && (
            <p className={classes.empty}>
              <span>
                {[..."abc"].map((mascot) => (
                  <Face key={mascot} userId={party.id + mascot} size="3em" />
                ))}
              </span>
              Phones out! Who will be first?
            </p>
          )}
        </div>
      </div>
      <News>
        <UpNext party={party} />
      </News>
    </div>
  );
}
