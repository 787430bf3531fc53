// How to play a round: its format's own pictures, or general ones for a format that has none.

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { msg, nested } from "#kernel/messages.ts";
import { LazyBoundary, t } from "#platform/public/ui.ts";
import { drawFace } from "#site/public/shared.ts";
import { type Briefing, useWebFormat } from "../../web/feature.ts";
import { At, Cup, Finger, Handset, Illustration } from "../../web/illustration.tsx";
import type { RoundView } from "../contract.ts";
import classes from "./room.module.css";

const INK = "#10162f";

function Character({ seed, at }: { seed: string; at: [x: number, y: number] }): ReactNode {
  return (
    <At at={at} scale={1.2}>
      <g dangerouslySetInnerHTML={{ __html: drawFace(seed) }} />
    </At>
  );
}

function Audience({ y }: { y: number }): ReactNode {
  return ["pole", "apex", "slipstream", "chicane"].map((seed, at) => (
    <Character key={seed} seed={seed} at={[34 + at * 86, y + (at % 2) * 8]} />
  ));
}

function OnPhone(): ReactNode {
  return (
    <Illustration ground="#0f6470">
      <Handset at={[190, 146]} turn={-8} scale={1.15} screen="#1f3075">
        <Character seed="paddock" at={[-38, -84]} />
        <rect x={-42} y={22} width={84} height={46} rx={12} fill="#ec5e04" />
        <path d="m-10 32 24 13-24 13z" fill="#fff" />
      </Handset>
      <Finger at={[226, 200]} turn={-48} />
    </Illustration>
  );
}

function OnScreen(): ReactNode {
  return (
    <Illustration ground="#4b2a8c">
      <rect x={60} y={24} width={280} height={164} rx={14} fill="#1f3075" stroke={INK} strokeWidth={10} />
      <g stroke={INK} strokeWidth={5} strokeLinejoin="round" strokeLinecap="round">
        <path d="M182 136c0-18-22-22-22-48a40 40 0 0 1 80 0c0 26-22 30-22 48z" fill="#ffcf40" />
        <rect x={182} y={136} width={36} height={24} rx={6} fill="#c9dfec" />
        <path
          d="M138 86h-22M262 86h22M146 54l-18-10M254 54l18-10M146 118l-18 10M254 118l18 10"
          stroke="#ffcf40"
        />
      </g>
      <Audience y={206} />
    </Illustration>
  );
}

function Winning(): ReactNode {
  return (
    <Illustration ground="#9c2f5a">
      <Cup at={[200, 112]} scale={1.7} turn={-5} />
      <Audience y={206} />
    </Illustration>
  );
}

function generalBriefing({ title, rulesText, practice, worth }: RoundView): Briefing {
  const prize = practice
    ? msg("This round is for no points, so just try it out.")
    : msg("The best result wins {points, plural, one {# point} other {# points}}.", { points: worth });
  return {
    steps: [
      { Picture: OnPhone, text: msg("{game} opens on your phone by itself.", { game: nested(title) }) },
      { Picture: OnScreen, text: rulesText },
      { Picture: Winning, text: prize },
    ],
  };
}

/** Nothing while it is on its way. */
export function useBriefing(round: RoundView): Briefing | undefined {
  const load = useWebFormat(round.format)?.loadBriefing;
  const { data, isError } = useQuery({
    queryKey: ["briefing", round.format],
    queryFn: load,
    enabled: load !== undefined,
    staleTime: "static",
    structuralSharing: false,
    retry: false,
  });
  return data ?? (!load || isError ? generalBriefing(round) : undefined);
}

/** A longer text is set smaller, so that it takes the same room. */
const USUAL_LENGTH = 64;

function StepText({ children }: { children: string }): ReactNode {
  const share = Math.min(1, Math.sqrt(USUAL_LENGTH / children.length));
  return (
    <p>
      <span style={{ fontSize: `max(13px, ${share}em)` }}>{children}</span>
    </p>
  );
}

export function Steps({
  briefing,
  className = classes.steps,
}: {
  briefing?: Briefing;
  className?: string;
}): ReactNode {
  return (
    <ol aria-label={t("How to play")} className={className}>
      {briefing?.steps.map(({ Picture, text }, at) => (
        <li key={at}>
          <div>
            <LazyBoundary>
              <Picture />
            </LazyBoundary>
          </div>
          <b aria-hidden="true">{at + 1}</b>
          <StepText>{t(text)}</StepText>
        </li>
      ))}
    </ol>
  );
}
