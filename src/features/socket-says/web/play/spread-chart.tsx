import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { clamp, range } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { comparison, HIGHEST_COUNTED } from "../../rules/spread.ts";
import type { Ending } from "./referee.ts";
import classes from "./stage.module.css";

const FEWEST_BARS = 10;

/** A bar for each score, as high as the number of other players whose best it is. */
export function SpreadChart({ result: { set, mode, score } }: { result: Ending }): ReactNode {
  const bests = useQuery({
    queryKey: ["says-spread", set, mode],
    queryFn: () => call(api.GET("/api/socket-says/spread", { params: { query: { set, mode } } })),
    staleTime: 60_000,
  }).data?.bests;
  if (!bests) return null;
  const own = Math.min(score, HIGHEST_COUNTED);
  const last = clamp(Math.max(own + 2, bests.findLastIndex(Boolean) + 1), FEWEST_BARS, HIGHEST_COUNTED);
  const most = Math.max(1, ...bests);
  return (
    <figure className={classes.spread}>
      <div aria-hidden="true">
        {range(last + 1).map((rounds) => (
          <span key={rounds} data-side={rounds === own ? "own" : rounds < own ? "beaten" : "ahead"}>
            {rounds === own && <b>{t("You")}</b>}
            <i style={{ height: `${((bests[rounds - 1] ?? 0) / most) * 100}%` }} />
            <small>
              {rounds === HIGHEST_COUNTED ? `${rounds}+` : (last <= 12 || rounds % 2 === own % 2) && rounds}
            </small>
          </span>
        ))}
      </div>
      <figcaption>{t(comparison(bests, score))}</figcaption>
    </figure>
  );
}
