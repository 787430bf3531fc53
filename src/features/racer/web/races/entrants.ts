import { useState } from "react";
import { must } from "#kernel/must.ts";
import { useUser } from "#site/public/client.ts";
import type { RaceView } from "../../contract.ts";
import { setupOf } from "../../rules/driven.ts";
import type { Course } from "../../rules/driving/course.ts";
import { courseOf, type RaceSetup } from "../../rules/racing/state.ts";
import { type Entrant, liveryOf } from "../road/race.ts";
import { liveries } from "../show/liveries.ts";

export interface Grid {
  setup: RaceSetup;
  course: Course;
  entrants: Entrant[];
  /** The user's index, if they are in it. */
  own: number | undefined;
}

/** Of a race that is driven or live, once it has started. The user's car keeps its own paint. Another race needs another `key`. */
export function useGrid({ map, start, users }: RaceView): Grid {
  const userId = useUser()?.id;
  return useState(() => {
    const setup = setupOf(map, must(start), users);
    const at = users.findIndex((entrant) => entrant.userId === userId);
    const byRight = [...users].sort((a, b) => Number(b === users[at]) - Number(a === users[at]));
    const colours = liveries(byRight);
    const entrants = users.map((entrant) => ({
      name: entrant.username,
      isBot: entrant.house,
      body: liveryOf(entrant.car).body,
      colour: must(colours[byRight.indexOf(entrant)]),
    }));
    return { setup, course: courseOf({ setup }), entrants, own: at < 0 ? undefined : at };
  })[0];
}
