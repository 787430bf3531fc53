import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { WebPart } from "#platform/ui/part.ts";
import { site } from "#platform/ui/site.ts";
import { useUser } from "#site/accounts/web/session.ts";
import classes from "./home.module.css";
import { parts } from "./parts.ts";
import { CardArt, Sections } from "./sections.tsx";

const BEND = "M60 400C150 250 250 260 330 240S430 120 520 110 700 170 780 110 860-20 900-60";

function Track(): ReactNode {
  return (
    <svg className={classes.track} viewBox="0 0 900 320" aria-hidden="true" fill="none">
      <path d={BEND} stroke="#fff" strokeWidth={96} />
      <path d={BEND} stroke="var(--accent)" strokeWidth={96} strokeDasharray="20 20" />
      <path d={BEND} stroke="#343f5c" strokeWidth={80} />
      <path d={BEND} stroke="#c9dfec" strokeWidth={3} strokeDasharray="18 20" />
      {[
        { place: "translate(452 122) rotate(-40)", colour: "var(--accent)" },
        { place: "translate(392 224) rotate(-46)", colour: "#c9dfec" },
      ].map(({ place, colour }) => (
        <g key={place} transform={place}>
          <path d="M-22-15h13v30h-13zM10-14h11v28H10z" fill="#10162f" />
          <path d="M-28-9h26L28-4v8L-2 9h-26zM25-13h6v26h-6zM-32-13h7v26h-7z" fill={colour} />
          <circle cx={-5} r={5} fill="#1f3075" />
        </g>
      ))}
    </svg>
  );
}

function GameCard({ card, navigation, Art }: WebPart): ReactNode {
  if (!card || !navigation) return null;
  return (
    <Link to={navigation.to} className={classes.card}>
      {Art && <CardArt Art={Art} />}
      <div className={classes.words}>
        <h2>{card.title}</h2>
        <p>{card.blurb}</p>
        <Button component="span" size="md" mt={4}>
          {card.action}
        </Button>
      </div>
    </Link>
  );
}

export function HomePage(): ReactNode {
  const user = useUser();
  return (
    <>
      <title>{site.name}</title>
      <div className={classes.hero}>
        <Track />
        <div>
          <h1>
            Pull in. <em>Play a round.</em>
          </h1>
          <p>
            {user
              ? `Good to see you, ${user.nickname ?? user.username}. ${site.tagline ?? ""}`
              : site.tagline ||
                "An arcade for you and your friends. Every move is saved, and every score can be watched again."}
          </p>
          <div className={classes.actions}>
            <Sections kind="HomeAction" />
          </div>
          <ul className={classes.actions}>
            <Sections kind="Waiting" />
          </ul>
        </div>
      </div>
      <div className={classes.content}>
        <Sections kind="HomeTop" />
        <div className={classes.grid}>
          {parts.map((part) => part.card && <GameCard key={part.card.title} {...part} />)}
          <Sections kind="HomeCard" />
        </div>
        <div className={classes.sections}>
          <Sections kind="HomeSection" />
        </div>
      </div>
    </>
  );
}
