import { type Random, shuffled } from "#kernel/random.ts";
import { textKey } from "#kernel/text.ts";

/**
 * Up to `count` different items. What has not been `seen` comes first, from each list in turn. Only when that runs out do
 * items come again, the one that was seen longest ago first.
 */
export function drawFrom(
  lists: readonly (readonly string[])[],
  count: number,
  seen: readonly string[],
  random: Random,
): string[] {
  const lastSeen = new Map(seen.map((item, at) => [textKey(item), at]));
  const items = new Map<string, string>();
  for (const item of lists.flatMap((list) => shuffled(list, random))) {
    const key = textKey(item);
    if (!items.has(key)) items.set(key, item);
  }
  return [...items]
    .sort(([a], [b]) => (lastSeen.get(a) ?? -1) - (lastSeen.get(b) ?? -1))
    .slice(0, count)
    .map(([, item]) => item);
}
