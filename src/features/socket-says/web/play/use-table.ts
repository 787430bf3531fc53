import { useEffect, useState } from "react";
import { practiceReferee } from "./practice-referee.ts";
import type { Referee, Table, Tell } from "./referee.ts";
import { serverReferee } from "./server-referee.ts";

/** A game on the server for that player, or practice for nobody. */
export function useTable(playerId: string | undefined, attempt?: string): [Table, Referee | undefined] {
  const [table, setTable] = useState<Table>({ line: "connecting" });
  const [referee, setReferee] = useState<Referee>();
  useEffect(() => {
    setTable({ line: "connecting" });
    const tell: Tell = (change) => setTable((before) => ({ ...before, ...change(before) }));
    const opened = playerId ? serverReferee(tell, attempt) : practiceReferee(tell);
    setReferee(opened);
    return () => opened.close();
  }, [playerId, attempt]);
  return [table, referee];
}
