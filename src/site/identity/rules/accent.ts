// From any one colour, the shades that the pages need, each moved only as far as it must be to stay readable.
import { colord, extend } from "colord";
import a11y from "colord/plugins/a11y";

extend([a11y]);

const [WHITE, BLACK, INK] = ["#ffffff", "#000000", "#10162f"];
/** The lightest ground of the header, the home page's top and the big screen, which are the same in both themes. */
const NAVY = "#263b94";

/** WCAG's least contrast for small text. */
const FOR_TEXT = 4.5;
/** A button has its label, so its fill need only stand out from the page. */
const FOR_FILL = 1.5;
const STEP = 0.02;

const THEMES = {
  light: { panel: WHITE, page: "#eef4fa", away: BLACK, tint: 0.08 },
  dark: { panel: "#171f3d", page: "#0d1228", away: WHITE, tint: 0.14 },
};
export type Theme = keyof typeof THEMES;

/** `#rrggbb` for a colour as people write it: in either case, with or without the `#`, with three digits or six. */
export function readColour(typed: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1];
  return digits && colord(`#${digits}`).toHex();
}

/** In sRGB, as CSS mixes. */
function mix(from: string, to: string, share: number): string {
  const [one, other] = [colord(from).toRgb(), colord(to).toRgb()];
  const of = (channel: "r" | "g" | "b"): number =>
    Math.round(one[channel] * (1 - share) + other[channel] * share);
  return colord({ r: of("r"), g: of("g"), b: of("b") }).toHex();
}

function contrast(one: string, other: string): number {
  return colord(one).contrast(other);
}

/** The colour, mixed with as little of `towards` as gives that contrast with each ground. */
function apartFrom(grounds: string[], least: number, colour: string, towards: string): string {
  for (let share = 0; share < 1; share += STEP) {
    const mixed = mix(colour, towards, share);
    if (grounds.every((ground) => contrast(mixed, ground) >= least)) return mixed;
  }
  return towards;
}

export interface Shades {
  /** Of buttons and marks. */
  fill: string;
  hover: string;
  /** Text on those two. */
  label: string;
  /** A ground with a trace of the accent. */
  tint: string;
  /** The accent as text, on the page, a panel or the tint. */
  text: string;
  /** The accent as text on dark blue. */
  bright: string;
}

export function shadesOf(accent: string, theme: Theme): Shades {
  const { panel, page, away, tint: share } = THEMES[theme];
  const visible = apartFrom([panel, page], FOR_FILL, accent, away);
  const [label, fromLabel] =
    contrast(visible, INK) > contrast(visible, WHITE) ? [INK, WHITE] : [WHITE, BLACK];
  const fill = apartFrom([label], FOR_TEXT, visible, fromLabel);
  const tint = mix(panel, fill, share);
  return {
    fill,
    hover: mix(fill, fromLabel, 0.12),
    label,
    tint,
    text: apartFrom([panel, page, tint], FOR_TEXT, accent, away),
    bright: apartFrom([NAVY], FOR_TEXT, accent, WHITE),
  };
}

/** As CSS variables. Mantine knows the accent as `orange`. */
export function accentVariables(accent: string, theme: Theme): Record<`--${string}`, string> {
  const { fill, hover, label, tint, text, bright } = shadesOf(accent, theme);
  return {
    "--accent": fill,
    "--on-accent": label,
    "--accent-text": text,
    "--accent-bright": bright,
    "--highlight": tint,
    "--mantine-color-orange-filled": fill,
    "--mantine-color-orange-filled-hover": hover,
    "--mantine-color-orange-light": tint,
    "--mantine-color-orange-light-hover": tint,
    "--mantine-color-orange-light-color": text,
    "--mantine-color-orange-outline": text,
    "--mantine-color-orange-outline-hover": tint,
    "--mantine-color-orange-text": text,
    "--mantine-primary-color-contrast": label,
  };
}

/** It outweighs the theme's own rules, wherever it stands in the page. */
export function accentStyles(accent: string): string {
  const themed = (["light", "dark"] as const).map((theme) => {
    const lines = Object.entries(accentVariables(accent, theme)).map(([name, value]) => `${name}:${value}`);
    return `html:root[data-mantine-color-scheme=${theme}]{${lines.join(";")}}`;
  });
  return `${themed.join("")}html .mantine-focus-auto:focus-visible{outline-color:var(--accent-text)}`;
}
