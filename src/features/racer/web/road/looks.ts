import type { RoadBody } from "../../rules/bodies.ts";
import type { Surface } from "../../rules/driving/tuning.ts";
import type { Scenery } from "../../rules/maps.ts";

export interface Look {
  ground: string;
  /** Broad blots on the ground, in two tones. */
  blots: [string, string];
  verge: string;
  road: string;
  /** Its blocks take turns. */
  wall: [string, string];
  kerb: string;
  /** What a tyre throws up from the verge. */
  dust: string;
  /** What the distance fades into. */
  haze: string;
}

export const LOOKS: Record<Scenery, Look> = {
  meadow: {
    ground: "#62ad52",
    blots: ["#6db75a", "#58a24c"],
    verge: "#8fcf6c",
    road: "#424b64",
    wall: ["#f4f7fb", "#2457d6"],
    kerb: "#e0393e",
    dust: "#5d8f3a",
    haze: "#d6eefa",
  },
  desert: {
    ground: "#e3b26c",
    blots: ["#ebc07f", "#d9a35c"],
    verge: "#f4d9a4",
    road: "#584d5e",
    wall: ["#fff4e0", "#b5482a"],
    kerb: "#e0393e",
    dust: "#d9b273",
    haze: "#ffe9c9",
  },
  snow: {
    ground: "#dfebf7",
    blots: ["#eef5fc", "#cddff1"],
    verge: "#f8fbff",
    road: "#46537a",
    wall: ["#26305a", "#ec5e04"],
    kerb: "#e0393e",
    dust: "#ffffff",
    haze: "#f3f8ff",
  },
  night: {
    ground: "#10173a",
    blots: ["#151e48", "#0d1332"],
    verge: "#1c4a55",
    road: "#3d4673",
    wall: ["#4fe3ff", "#ff5fb4"],
    kerb: "#8a5cf0",
    dust: "#3d7a7f",
    haze: "#1b1446",
  },
  coast: {
    ground: "#2fa9cf",
    blots: ["#38b3d6", "#289dc6"],
    verge: "#fbefcd",
    road: "#48526e",
    wall: ["#ffffff", "#12909a"],
    kerb: "#e0393e",
    dust: "#e6cf98",
    haze: "#dff6ff",
  },
};

export const HOUSE_BODY: RoadBody = "sports";
export const BEACH = "#f0d89f";
export const INK = "#10162f";
export const GOLD = "#ffcf40";
export const FONT = "'Lilita One', 'Nunito Variable', sans-serif";

export const PATCH_COLOURS: Partial<Record<Surface, string>> = {
  gravel: "#a9855c",
  ice: "#9fdcf5",
  boost: "#ff8a1e",
};
