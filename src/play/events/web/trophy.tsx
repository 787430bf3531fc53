import type { ReactNode } from "react";

const METALS = [
  ["#ffcf40", "#d99a00"],
  ["#dfe6f0", "#9aa8bd"],
  ["#e9a56b", "#b06a2c"],
];

/** A cup in the metal of its place, with that place on it. A season's has a star. */
export function Cup({
  place,
  isSeason,
  size,
}: {
  place: number;
  isSeason?: boolean;
  size: number;
}): ReactNode {
  const [light, dark] = METALS[place - 1] ?? [];
  return (
    <svg viewBox="0 0 64 72" width={size} height={(size * 72) / 64} aria-hidden="true">
      <path d="M16 19H6c0 12 5 17 13 18M48 19h10c0 12-5 17-13 18" fill="none" stroke={dark} strokeWidth={4} />
      <path d="M28 44h8v14h-8z" fill={dark} />
      <path d="M14 13h36v15c0 12-8 20-18 20s-18-8-18-20z" fill={light} />
      <path d="M42 13h8v15c0 12-8 20-18 20 6-3 10-10 10-20z" fill={dark} opacity={0.45} />
      <path d="M20 56h24l3 6H17z" fill={light} />
      <rect x={13} y={62} width={38} height={10} rx={2} fill="#343f5c" />
      {isSeason && (
        <path d="m32 0 2.4 5 5.4.6-4 3.7 1.1 5.3L32 12l-4.9 2.6 1.1-5.3-4-3.7 5.4-.6z" fill="#ec5e04" />
      )}
      <text
        x={32}
        y={37}
        textAnchor="middle"
        fontSize={21}
        fill="#10162f"
        fontFamily="var(--mantine-font-family-headings)"
      >
        {place}
      </text>
    </svg>
  );
}
