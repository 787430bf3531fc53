/**
 * The places of consecutive rows, best first, where equal results share one: 1, 2, 2, 4. `ahead` rows come before the
 * first of them, and `better` of those have a better result than it.
 */
export function sharedPlaces(results: readonly string[], ahead = 0, better = ahead): number[] {
  let place = better + 1;
  return results.map((result, at) => {
    if (at > 0 && result !== results[at - 1]) place = ahead + at + 1;
    return place;
  });
}
