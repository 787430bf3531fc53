// Sets the twelve tracks' medals from bots' laps, and keeps a lap for each medal to race against.
import { writeFileSync } from "node:fs";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { MEDALS, setStandard } from "#features/racer/rules/driving/medals.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { must } from "#kernel/must.ts";

const standards = TRACKS.map(({ id, design }) => ({ id, ...must(setStandard(buildCourse(design))) }));

function write(name: string, part: (standard: (typeof standards)[number]) => object): void {
  const lines = standards.map((standard) => `  "${standard.id}": ${JSON.stringify(part(standard))}`);
  writeFileSync(
    new URL(`../src/features/racer/rules/driving/${name}`, import.meta.url),
    `{\n${lines.join(",\n")}\n}\n`,
  );
}

write("standards.json", ({ medals }) => medals);
write("medal-laps.json", ({ laps }) =>
  Object.fromEntries(MEDALS.map((medal) => [medal, laps[medal].inputs])),
);
console.table(Object.fromEntries(standards.map(({ id, medals }) => [id, medals])));
