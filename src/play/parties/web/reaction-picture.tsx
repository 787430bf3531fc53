import type { ReactNode } from "react";
import type { Reaction } from "../rules/reactions.ts";

const INK = "#10162f";
const HAND =
  "M-9 22c-6-5-11-13-12-20-1-5 6-7 8-2l2 4v-21c0-5 6-5 6 0v-4c0-5 7-5 7 0v3c0-5 6-5 6 0v5c0-4 6-4 6 0V8c0 7-2 11-5 14z";

const PICTURES: Record<Reaction, ReactNode> = {
  clap: (
    <>
      <path d={HAND} transform="translate(42 36) rotate(18)" fill="#ff8a3d" />
      <path d={HAND} transform="translate(26 39) rotate(-16)" fill="#ffcf40" />
      <path d="M8 13 4 9M19 7l-1-4M33 7l1-4" stroke="#fff" strokeWidth={4} />
    </>
  ),
  laugh: (
    <>
      <circle cx={32} cy={32} r={28} fill="#ffcf40" />
      <path d="m16 19 10 5-10 4M48 19l-10 5 10 4" fill="none" />
      <path d="M15 35h34c-2 24-32 24-34 0z" fill={INK} />
      <ellipse cx={32} cy={48} rx={8} ry={4} fill="#ff7f96" stroke="none" />
    </>
  ),
  wow: (
    <>
      <circle cx={32} cy={32} r={28} fill="#5cc2ff" />
      <path d="M13 24a8 9 0 1 0 16 0 8 9 0 1 0-16 0M35 24a8 9 0 1 0 16 0 8 9 0 1 0-16 0" fill="#fff" />
      <path d="M21 24v1M43 24v1" strokeWidth={6} />
      <ellipse cx={32} cy={46} rx={6} ry={8} fill={INK} />
    </>
  ),
  love: (
    <>
      <path d="M32 58C14 45 4 35 4 23 4 7 25 3 32 19 39 3 60 7 60 23c0 12-10 22-28 35z" fill="#ff5d7d" />
      <path d="M12 23q0-7 7-7" fill="none" stroke="#fff" strokeWidth={4} />
    </>
  ),
  fire: (
    <>
      <path
        d="M31 3c2 12 12 14 13 24 3-2 4-5 4-8 14 16 8 42-16 42C8 61 4 38 16 22c0 4 2 6 4 8-2-12 3-21 11-27z"
        fill="#ec5e04"
      />
      <path d="M32 32c2 8 10 10 10 17 0 10-20 10-20 0 0-7 8-9 10-17z" fill="#ffcf40" stroke="none" />
    </>
  ),
  think: (
    <>
      <path
        d="M32 4c16 0 28 10 28 24S48 52 32 52h-4L12 61l3-14C8 43 4 36 4 28 4 14 16 4 32 4z"
        fill="#c496ff"
      />
      <path d="M24 22c0-11 17-10 17-1 0 7-9 6-9 13M32 43v.1" fill="none" strokeWidth={6} />
    </>
  ),
};

/** It is decoration: the control that holds it has the name. */
export function ReactionPicture({ reaction }: { reaction: Reaction }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 64"
      width="1em"
      height="1em"
      stroke={INK}
      strokeWidth={3}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {PICTURES[reaction]}
    </svg>
  );
}
