import type { ReactNode } from "react";
import { type Look, pictureUrl } from "#art/cars/looks.ts";
import { range } from "#kernel/numbers.ts";

function car(look: Look, x: number, y: number): ReactNode {
  return <image href={pictureUrl(look)} x={x} y={y} width={200} height={88} />;
}

const SCENES: Record<string, ReactNode> = {
  wash: (
    <>
      {car("coupe/white/checks", 40, 36)}
      <path d="M250 92h30l-4 26h-22z" fill="#ec5e04" />
      {range(14).map((at) => (
        <circle
          key={at}
          cx={70 + ((at * 53) % 205)}
          cy={22 + ((at * 37) % 62)}
          r={5 + (at % 4) * 2}
          fill="#fff9"
          stroke="#6fbcf0"
        />
      ))}
    </>
  ),
  tyres: [4, 5, 3, 4, 1].flatMap((height, stack) =>
    range(height).map((at) => (
      <rect
        key={`${stack},${at}`}
        x={32 + stack * 52}
        y={100 - at * 18}
        width={48}
        height={17}
        rx={7}
        fill={(at + stack) % 3 ? "#262d48" : "#ec5e04"}
      />
    )),
  ),
  parts: (
    <>
      <path
        d="M76 50h34v28H76zM110 58h26v20h-26zM86 30h24v20H86z"
        fill="#d9a15c"
        stroke="#7a4b22"
        strokeWidth={2}
      />
      {car("pickup/orange/skirt", 60, 36)}
      <path d="M20 76h36M32 90h26M14 104h40" stroke="#fff" strokeWidth={4} strokeLinecap="round" />
    </>
  ),
  marshal: (
    <>
      {car("formula/blue/stripe", 14, 36)}
      <path d="M232 116V16" stroke="#343f5c" strokeWidth={5} strokeLinecap="round" />
      <path d="M235 18h60v40h-60z" fill="#fff" />
      <path
        d="M235 23h60M245 33h50M235 43h60M245 53h50"
        stroke="#10162f"
        strokeWidth={10}
        strokeDasharray="10"
      />
    </>
  ),
  night: (
    <>
      <path d="M0 0h320v104H0z" fill="#141f4e" />
      <path d="M150 8h20l100 96H50z" fill="#ffe9a3" opacity={0.25} />
      <path d="M288 14a16 16 0 1 0 14 22 13 13 0 0 1-14-22M146 0h28v9h-28z" fill="#ffe9a3" />
      <path d="M84 94h152M160 94v24M136 118h48" stroke="#ec5e04" strokeWidth={7} />
      {car("muscle/teal/stripe", 60, 12)}
    </>
  ),
};

export function JobPicture({ id }: { id: string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 320 130">
      <path d="M0 0h320v130H0z" fill="#c9dfec" />
      <path d="M0 104h320v26H0z" fill="#8794b5" />
      {SCENES[id]}
    </svg>
  );
}
