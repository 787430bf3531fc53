import type { ReactNode } from "react";
import { pictureUrl } from "#art/cars/looks.ts";

function web(marks: number[]): string {
  return marks
    .map(
      (mark, at) =>
        `${mark * 8.6 * Math.sin((at * Math.PI) / 5)},${-mark * 8.6 * Math.cos((at * Math.PI) / 5)}`,
    )
    .join(" ");
}

export default function CarcoolArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 220" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0h440v220H0z" fill="#c9dfec" />
      <path d="M0 172h440v48H0z" fill="#8794b5" />
      <g transform="translate(326 100)" strokeLinejoin="round">
        {[10, 7, 4].map((ring) => (
          <polygon
            key={ring}
            points={web(Array(10).fill(ring))}
            fill="#fff"
            fillOpacity={0.5}
            stroke="#839fd6"
          />
        ))}
        <polygon
          points={web([9, 8, 9, 10, 9, 5, 4, 7, 3, 7])}
          fill="#ec5e04"
          fillOpacity={0.55}
          stroke="#a84100"
          strokeWidth={3}
        />
      </g>
      <image href={pictureUrl("roadster/red/plain")} x={6} y={84} width={290} height={127} />
      <rect x={36} y={26} width={78} height={62} rx={16} fill="#1f3075" />
      <text x={75} y={72} textAnchor="middle" fill="#fff" fontSize={42} fontFamily="Lilita One">
        71
      </text>
    </svg>
  );
}
