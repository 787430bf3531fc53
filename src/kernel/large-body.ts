import { msg, type Text } from "./messages.ts";

/** Either the body is no JSON, or here is a message for each bad field. */
export type BodyFault = "not-json" | Record<string, Text>;

const OPENINGS = [..."[{"].map((sign) => sign.charCodeAt(0));
/** Room for the object around the list, and for fields that nobody reads. */
const SPARE_PARTS = 100;

/** What a large body holds: one field with a long list. */
export interface LongList {
  field: string;
  /** The most lists and objects that a valid one is made of. */
  mostParts: number;
  /** The first thing that is wrong with the field, if anything. */
  faultOf(value: unknown): string | undefined;
}

/**
 * Parses and checks a large request body, in a worker. Millions of empty lists or objects take JSON.parse a second and
 * hundreds of megabytes, so their brackets are counted first.
 */
export function readLargeBody<Value>(
  bytes: Uint8Array,
  { field, mostParts, faultOf }: LongList,
): { value: Value } | { fault: BodyFault } {
  let parts = 0;
  for (const sign of OPENINGS) {
    for (let at = bytes.indexOf(sign); at !== -1; at = bytes.indexOf(sign, at + 1)) {
      if (++parts > mostParts + SPARE_PARTS)
        return {
          fault: {
            [field]: msg("{field} must have at most {mostParts} items, and nest no deeper than it needs.", {
              field,
              mostParts,
            }),
          },
        };
    }
  }
  let value: Value;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes).trim() || "{}")?.[field];
  } catch {
    return { fault: "not-json" };
  }
  const fault = faultOf(value);
  return fault === undefined ? { value } : { fault: { [field]: fault } };
}
