export const PARTY_ROOMS = "party/";

/** A socket that watches is in `whole` or `brief`, for the party; and in `screens` or `phones`, for the live race. */
export function roomsOf(partyId: string): Record<"whole" | "brief" | "screens" | "phones", string> {
  const stem = PARTY_ROOMS + partyId;
  return {
    whole: `${stem}/whole`,
    brief: `${stem}/brief`,
    screens: `${stem}/screens`,
    phones: `${stem}/phones`,
  };
}
