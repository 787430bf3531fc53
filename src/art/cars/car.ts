import { range } from "#kernel/numbers.ts";
import { SHAPES } from "./bodies.ts";
import { type Body, type Decal, PAINTS, type Paint } from "./looks.ts";

const INK = "#141a33";
const GROUND = 124;
const PALE_PAINTS: Paint[] = ["white", "yellow", "lime", "sky"];

function drawDecal(decal: Decal, waist: number, colour: string, paint: string): string {
  switch (decal) {
    case "stripe":
      return `<path d="M0 ${waist - 2}h320v6H0zM0 ${waist + 7}h320v2H0z" fill="${colour}"/>`;
    case "roundel":
      return `<circle cx="166" cy="${waist + 4}" r="12" fill="${colour}"/><path d="M160 ${waist - 2}h11l-7 13" fill="none" stroke="${paint}" stroke-width="3.5" stroke-linejoin="round"/>`;
    case "flash":
      return `<path d="M10 ${waist - 4}l140 2-10 6 90-2-118 16 12-9z" fill="${colour}"/>`;
    case "checks":
      return [0, 1]
        .map(
          (row) =>
            `<path d="M${row * 6} ${waist + row * 6}h320" stroke="${colour}" stroke-width="6" stroke-dasharray="6"/>`,
        )
        .join("");
    case "plain":
      return "";
    case "skirt":
      return `<path d="M0 ${waist + 12}h320v30H0z" fill="${colour}"/>`;
  }
}

function drawWheel(x: number, radius: number): string {
  const rim = radius * 0.62;
  const spokes = range(5).map((at) => `<path d="M0 0v${-rim + 1}" transform="rotate(${at * 72 + x})"/>`);
  return `<g transform="translate(${x} ${GROUND - radius})"><circle r="${radius}" fill="${INK}"/><circle r="${radius - 3}" fill="#262d48"/>
<g stroke="#dbe4f2" stroke-width="3.2"><circle r="${rim}" fill="#59648a" stroke-width="2.4"/>${spokes.join("")}</g><circle r="3.4" fill="#ec5e04"/></g>`;
}

function drawHelmet([x, y]: [number, number]): string {
  return `<g transform="translate(${x} ${y})" stroke="${INK}" stroke-width="2"><path d="M-12 20q0-12 10-12t12 12z" fill="#1f3075"/><circle r="11" fill="#fff"/><path d="M1-5h9q2 4 0 8H2q-4-4-1-8z" fill="${INK}"/></g>`;
}

/** A car from the side, as an SVG file. */
export function drawCar({ body, paint, decal }: { body: Body; paint: Paint; decal: Decal }): string {
  const { shell, glass, wheels, waist, lamps, seams, trim = "", helmet } = SHAPES[body];
  const [rear, front, radius] = wheels;
  const [rearX, rearY, frontX, frontY] = lamps;
  const arches = [rear, front].map(
    (x) => `<circle cx="${x}" cy="${GROUND - radius}" r="${radius + 4}" fill="${INK}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 140">
<clipPath id="shell"><path d="${shell}"/></clipPath>
<linearGradient id="light" x2="0" y2="1"><stop stop-color="#fff" stop-opacity=".4"/><stop offset=".5" stop-color="#fff" stop-opacity=".08"/><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></linearGradient>
<linearGradient id="glass" x2=".6" y2="1"><stop stop-color="#d9f0ff"/><stop offset=".5" stop-color="#6d9bd0"/><stop offset="1" stop-color="#2a3f80"/></linearGradient>
<ellipse cx="160" cy="${GROUND}" rx="${(front - rear) / 2 + 62}" ry="6" opacity=".25"/>
<path d="${trim}" fill="#343f5c" stroke="${INK}" stroke-width="2" stroke-linejoin="round"/>${helmet ? drawHelmet(helmet) : ""}
<path d="${shell}" fill="${PAINTS[paint]}"/>
<g clip-path="url(#shell)">${drawDecal(decal, waist, PALE_PAINTS.includes(paint) ? "#1f3075" : "#fff", PAINTS[paint])}
<path d="${shell}" fill="url(#light)"/>${arches.join("")}
<rect x="${rearX - 8}" y="${rearY - 4}" width="14" height="8" rx="3" fill="#ff4545" stroke="${INK}"/><rect x="${frontX - 7}" y="${frontY - 4}" width="24" height="8" rx="4" fill="#fff6c4" stroke="${INK}"/></g>
<g stroke="${INK}" stroke-linejoin="round" stroke-linecap="round"><path d="${seams}" fill="none" stroke-width="1.5" opacity=".5"/>
<path d="${shell}" fill="none" stroke-width="2.5"/><path d="${glass}" fill="url(#glass)" stroke-width="2"/></g>
${drawWheel(rear, radius)}${drawWheel(front, radius)}</svg>`;
}
