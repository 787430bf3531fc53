import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/languages/current.ts";
import { Icon } from "#platform/ui/icon.tsx";
import type { HomeTile, WebPart } from "#platform/ui/part.ts";
import { site } from "#platform/ui/site.ts";
import { PartyBox } from "#play/parties/web/party-box.tsx";
import { StartLink } from "#play/web/start-link.tsx";
import { useUser } from "#site/accounts/web/session.ts";
import classes from "./home.module.css";
import { parts } from "./parts.ts";
import { Sections } from "./sections.tsx";

function Tile({ title, to, start, picture }: HomeTile): ReactNode {
  return (
    <li>
      <StartLink to={to} start={start} aria-label={t("Play {game}", { game: t(title) })}>
        <img src={picture} alt="" />
        <b>{t(title)}</b>
        <span>
          <Icon name="play" size={16} />
        </span>
      </StartLink>
    </li>
  );
}

function GameLine({ card, navigation }: WebPart): ReactNode {
  if (!card || !navigation) return null;
  return (
    <li>
      <Link to={navigation.to}>
        <h3>{t(card.title)}</h3>
        <p>{t(card.blurb)}</p>
        <span>{t(card.action)}</span>
      </Link>
    </li>
  );
}

export function HomePage(): ReactNode {
  const user = useUser();
  const greeting = user && t("Good to see you, {name}.", { name: user.nickname ?? user.username });
  const listed = parts.filter(({ card }) => card);
  return (
    <>
      <title>{site.name}</title>
      <div className={classes.band}>
        <div className={classes.launcher}>
          <div className={classes.welcome}>
            <p>
              {greeting} {site.tagline || (!user && t("An arcade for you and your friends."))}
            </p>
            <ul className={classes.waiting} aria-label={t("Waiting for you")}>
              <Sections kind="Waiting" />
            </ul>
            <h1>
              {t("Pull in.")} <em>{t("Play a round.")}</em>
            </h1>
          </div>
          <PartyBox />
          <ul className={classes.tiles}>
            {parts.flatMap(({ tiles = [] }) => tiles.map((tile) => <Tile key={tile.title} {...tile} />))}
          </ul>
        </div>
      </div>
      <div className={classes.content}>
        <Sections kind="HomeSection" />
        {listed.length > 0 && (
          <section className={classes.games}>
            <h2>{t("More of each game")}</h2>
            <ul>
              {listed.map((part) => (
                <GameLine key={part.card?.title} {...part} />
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
