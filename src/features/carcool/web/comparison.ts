import { useSessionStorage } from "@mantine/hooks";

export const MOST_COMPARED = 4;
const NONE: string[] = [];

/** The ids of the cars that are ticked for comparison in this tab. */
export function usePicks(): [string[], (ids: string[]) => void] {
  const [ids, setIds] = useSessionStorage({
    key: "cars-compared",
    defaultValue: NONE,
    getInitialValueInEffect: false,
  });
  return [ids, setIds];
}

export function comparePath(ids: string[]): string {
  return `/compare?cars=${ids.join(",")}`;
}
