import type { Body } from "./looks.ts";

/** A car from the side, facing right, in a picture of 320 by 140 with the ground at 124. */
export interface Shape {
  shell: string;
  glass: string;
  /** The centres of the rear and front wheel, and their radius. */
  wheels: [rear: number, front: number, radius: number];
  /** The height along the flank at which a decal runs. */
  waist: number;
  lamps: [rearX: number, rearY: number, frontX: number, frontY: number];
  /** Seams of doors and panels. */
  seams: string;
  /** Dark parts behind the shell: wings, roll bars, exhausts. */
  trim?: string;
  /** Where the helmet is, in an open car. */
  helmet?: [x: number, y: number];
}

export const SHAPES: Record<Body, Shape> = {
  hatch: {
    shell: "M46 108q-6-2-6-12l2-22 16-32q3-6 12-7 56-5 102 0 10 1 18 8l30 25q38 3 52 11 8 5 8 17 0 12-8 12z",
    glass: "M56 68l11-23q2-3 7-3l40-1v27zM121 41q28-1 48 1 8 1 14 6l24 20h-86z",
    wheels: [88, 230, 22],
    waist: 84,
    lamps: [44, 78, 270, 84],
    seams: "M118 72v32M200 72q4 16 0 32M126 78h12",
    trim: "M48 36l26-4 2 8-22 4z",
  },
  bubble: {
    shell: "M68 108q-8-2-7-14 3-22 16-36 22-32 68-32 42 0 62 38 30 4 44 18 8 8 7 18 0 8-8 8z",
    glass: "M88 62q16-25 44-28v28zM139 33q38-2 57 29h-57z",
    wheels: [102, 218, 21],
    waist: 82,
    lamps: [67, 82, 246, 82],
    seams: "M135 66v38M192 66q4 18-2 38M142 73h11",
  },
  sedan: {
    shell:
      "M26 108q-7-2-7-12l2-20q1-5 8-6l38-4 28-24q6-5 16-5h62q10 0 18 6l30 24q50 3 72 11 8 4 8 16 0 14-8 14z",
    glass: "M80 66l21-19q4-4 11-4h30v23zM149 43h23q8 0 14 5l23 18h-60z",
    wheels: [80, 246, 22],
    waist: 84,
    lamps: [24, 79, 290, 84],
    seams: "M145 70v34M210 70q4 16 0 34M152 77h12M100 77h12",
  },
  estate: {
    shell: "M24 108q-6-2-6-12l2-24 16-27q3-5 12-6h124q10 0 18 6l28 23q50 3 72 11 8 4 8 15 0 14-8 14z",
    glass: "M34 66l10-17q2-3 7-3h38v20zM96 46h46v20H96zM149 46h23q8 0 14 5l20 15h-57z",
    wheels: [78, 246, 22],
    waist: 84,
    lamps: [23, 78, 290, 84],
    seams: "M145 70v34M210 70q4 16 0 34M93 70v8M152 77h12M102 77h12",
    trim: "M56 33h106v3h-6v4h-6v-4H68v4h-6v-4h-6z",
  },
  van: {
    shell: "M34 108q-7-1-7-10V32q0-12 12-12h166q11 0 17 8l28 36q26 4 36 12 6 5 6 14v9q0 9-8 9z",
    glass: "M38 60V35q0-5 5-5h57v30zM107 30h62v30h-62zM176 30h27q7 0 11 6l21 26h-59z",
    wheels: [78, 240, 22],
    waist: 82,
    lamps: [29, 76, 284, 82],
    seams: "M172 64v40M104 64v40M234 66q-14 6-20 20M180 72h12M152 72h12M40 68h60",
  },
  pickup: {
    shell: "M24 104q-5-1-5-8V62h112V34q0-7 8-7h52q8 0 13 7l20 26q48 1 66 6 9 3 9 12v18q0 8-7 8z",
    glass: "M142 35h47q5 0 8 4l16 22h-71z",
    wheels: [76, 244, 26],
    waist: 78,
    lamps: [22, 70, 291, 74],
    seams: "M132 64v36M212 64v36M144 70h13M22 68h106",
    trim: "M92 64l20-32h18v6h-14l-17 26zM34 50h46v14H34z",
  },
  suv: {
    shell: "M34 104q-7-1-7-10l2-30 12-32q3-7 12-7h126q9 0 15 7l26 26q46 2 64 8 9 4 9 13v17q0 8-8 8z",
    glass: "M42 59l9-23q1-3 5-3h34v26zM97 33h44v26H97zM148 33h28q6 0 10 4l21 22h-59z",
    wheels: [80, 240, 26],
    waist: 78,
    lamps: [31, 70, 285, 74],
    seams: "M144 62v38M210 62q4 16-2 38M94 62v10M152 69h12M104 69h12",
    trim: "M58 19h108v3h-8v4h-6v-4H72v4h-6v-4h-8z",
  },
  muscle: {
    shell:
      "M24 106l-8-14 1-24 16 1 30-4 50-20q8-3 18-3h36q8 0 14 5l26 19 22 1 4-7h26l2 8 36 3q7 1 7 8l-4 20q-1 7-8 7z",
    glass: "M86 65l34-14q5-2 10-2v16zM136 48h29q6 0 10 3l19 14h-58z",
    wheels: [78, 246, 24],
    waist: 82,
    lamps: [20, 77, 296, 79],
    seams: "M130 69v33M200 69q4 16 0 33M138 75h12",
    trim: "M112 104h92v7h-92z",
  },
  roadster: {
    shell: "M42 108q-10-2-10-14 2-18 22-22 26-5 52-4l12 6h62l10-6q58-1 86 13 12 6 12 16 0 11-10 11z",
    glass: "M196 70l-24-25-5 3 15 25z",
    wheels: [86, 236, 22],
    waist: 88,
    lamps: [38, 84, 274, 86],
    seams: "M122 78q-2 14 4 26M190 74q4 16-2 30M130 82h11",
    trim: "M102 72l4-20q1-5 7-5t6 6l3 22z",
    helmet: [138, 60],
  },
  coupe: {
    shell: "M30 108q-8-3-8-14l3-17q22-6 42-14 40-22 82-22 28 0 58 25 56 2 84 17 9 5 9 14 0 11-9 11z",
    glass: "M88 65q22-13 44-16l-2 17zM138 48q30-4 57 18h-59z",
    wheels: [80, 242, 23],
    waist: 86,
    lamps: [27, 82, 284, 86],
    seams: "M130 70q-3 18 4 34M200 70q4 18-2 34M138 77h12",
    trim: "M20 66h28v5h-8l2 6H32l-2-6H20z",
  },
  wedge: {
    shell: "M26 108l-8-12 2-26 48-4 52-14h48q8 0 16 4l42 18 72 18q7 2 7 8l-4 8z",
    glass: "M104 68l22-10h14l-2 13zM146 58h22q6 0 12 3l32 15-68-4z",
    wheels: [78, 242, 23],
    waist: 88,
    lamps: [23, 78, 282, 92],
    seams: "M138 76l6 28M210 80l-4 24M110 80l18 2 2 10-20-4z",
    trim: "M12 48l46 3v6l-12-1 2 12h-8l-4-13-24-1z",
  },
  formula: {
    shell: "M44 108V86l42-10 34-30q4-3 14-3l3 29 36 4 8-6 56 8 62 20v6l-70-3-14 7z",
    glass: "M176 74l3-9 14 7z",
    wheels: [68, 240, 25],
    waist: 90,
    lamps: [46, 94, 292, 99],
    seams: "M110 86h62q10 0 10 10v8",
    trim: "M12 44h40v20l-12 4 10 22H38L26 68l-14-4zM268 106h44v-10h-8l-4 5h-32zM90 106h130v6H90z",
    helmet: [152, 64],
  },
  prototype: {
    shell: "M18 108V80l34-6q26-6 50 0l20-18q14-11 38-10 26 2 48 27 30-9 56 1 24 9 40 26v8z",
    glass: "M132 68q8-16 28-15 20 2 36 21z",
    wheels: [76, 238, 23],
    waist: 90,
    lamps: [21, 86, 280, 90],
    seams: "M128 76l4 28M196 80l-4 24M108 84l12-2v18h-12z",
    trim: "M8 46h42v7H38l3 8 84-9-22 24-72 4-5-27H8zM270 106h42v5h-42z",
  },
};
