import { z } from "zod";
import { fold } from "#kernel/text.ts";
import { line } from "#platform/public/contract.ts";
import { SECOND } from "#platform/public/shared.ts";
import { builtInModels } from "../rules/catalogue.ts";
import { nameKey, sortedNames, spellingIn } from "../rules/names.ts";

/** `car` alone leaves out Jeep and Ram, and no type at all lets motorcycles in. */
const TYPES = ["car", "mpv", "truck"];

const answer = z.object({
  Results: z.array(z.object({ Make_Name: line().nullish(), Model_Name: line().nullish() })),
});
type Row = z.output<typeof answer>["Results"][number];

/** vPIC wants fewer requests from this server, as opposed to stumbling over one brand. */
export class VpicThrottles extends Error {
  constructor(
    reason: string,
    readonly retryAfter = 0,
  ) {
    super(reason);
  }
}

async function ask(url: string, signal: AbortSignal): Promise<Row[]> {
  const response = await fetch(`${url}?format=json`, { signal });
  if (response.ok) return answer.parse(await response.json()).Results;
  await response.body?.cancel();
  const { status, headers } = response;
  const retryAfter = Number(headers.get("retry-after")) * SECOND || 0;
  // Its firewall throttles with 403.
  if (status === 403 || status === 429 || retryAfter > 0)
    throw new VpicThrottles(`Status ${status}`, retryAfter);
  throw new Error(`Status ${status}`);
}

/** vPIC matches any part of a make, and may write its hyphens, dots and ampersands otherwise. So ask for the longest plain part. */
function plainPart(brand: string): string | undefined {
  return fold(brand)
    .match(/[a-z\d]+( [a-z\d]+)*/g)
    ?.sort((a, b) => b.length - a.length)[0];
}

function modelsIn(rows: Row[], brand: string): string[] {
  const bare = (name: string): string => nameKey(name).replace(/[^\p{L}\p{N}]/gu, "");
  const known = builtInModels(brand);
  const names = rows
    .filter(({ Make_Name }) => bare(Make_Name ?? "") === bare(brand))
    .map(({ Model_Name }) => (Model_Name ?? "").replace(/\s+/g, " ").replace(/^[ .]+|[ .]+$/g, ""))
    .filter((name) => bare(name) !== "")
    // Five capitals in a row are a word, and fewer may be initials.
    .map(
      (name) =>
        spellingIn(known, name) ??
        name.replace(/\b[A-Z]{5,}\b/g, (word) => word[0] + word.slice(1).toLowerCase()),
    );
  return sortedNames(names);
}

export interface Listing {
  models: string[];
  /** False when a call failed, so that some are missing or motorcycles are mixed in. */
  isWhole: boolean;
}

/** A brand's models by NHTSA's vehicle catalogue. */
export async function fetchModels(root: string, brand: string, signal: AbortSignal): Promise<Listing> {
  const make = encodeURIComponent(plainPart(brand) ?? "");
  if (make.length < 2) return { models: [], isWhole: true };
  const vehicles = `${root.replace(/\/+$/, "")}/vehicles`;
  const askFor = (type: string): Promise<Row[] | undefined> =>
    ask(`${vehicles}/GetModelsForMakeYear/make/${make}/vehicletype/${type}`, signal).catch((error) => {
      if (error instanceof VpicThrottles) throw error;
      return undefined;
    });
  const typed = await Promise.all(TYPES.map(askFor));
  const isWhole = !typed.includes(undefined);
  const models = modelsIn(
    typed.flatMap((rows) => rows ?? []),
    brand,
  );
  if (models.length > 0) return { models, isWhole };
  return { models: modelsIn(await ask(`${vehicles}/getmodelsformake/${make}`, signal), brand), isWhole };
}
