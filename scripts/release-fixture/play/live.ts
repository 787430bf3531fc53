import { FULL_PUSH } from "#features/chase/rules/arena/state.ts";
import { GAS } from "#features/racer/rules/driving/tuning.ts";
import { steer } from "../live-client.ts";
import { openParty, settleRound } from "./hosting.ts";
import type { Stage } from "./stage.ts";

const CONTROLS = { "chase-arena": [FULL_PUSH, 0, 0], "racer-grand-prix": [0, GAS] };

/** A party's round of each live game, which the host ends early. */
export async function playLiveRounds({ release, url, ada, bob, leaver, watch }: Stage): Promise<void> {
  const { path } = await openParty(bob, [ada, bob, leaver]);
  for (const [format, controls] of Object.entries(CONTROLS)) {
    const { liveRoomId } = await bob.post<{ liveRoomId: string }>(`${path}/rounds`, { format });
    await steer(release, url, ada.account.token, liveRoomId, controls);
    await bob.post(`${path}/rounds/current/end`);
    await settleRound(release, bob, path);
    watch(ada, `/api/live/${liveRoomId}`, `/api/live/${liveRoomId}/replay`);
  }
  await bob.post(`${path}/end`);
  watch(bob, path);
}
