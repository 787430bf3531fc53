import type { ListQuery } from "#platform/public/contract.ts";
import { type Caller, mapList, readList } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { DeviceList } from "../contract.ts";
import { devices } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { removeDevice, removeDevices } from "./sessions.ts";

export async function listDevices(
  { store, clock }: Services,
  caller: Caller,
  query: ListQuery<"date">,
): Promise<DeviceList> {
  const where = { userId: caller.id, expiresAt: { gt: clock.now() } };
  return mapList(
    await readList(store, devices, where, { ...query, by: "lastUsedAt" }),
    ({ id, userAgent, lastUsedAt }) => ({
      id,
      userAgent,
      lastUsed: isoDate(lastUsedAt),
      current: id === caller.deviceId,
    }),
  );
}

export function endDevice(services: Services, caller: Caller, id: string): Promise<void> {
  return commitChange(services.store, caller.id, async (tx) => {
    if ((await tx.get(devices, id))?.userId !== caller.id) throw refusal("accounts/no-such-device");
    await removeDevice(tx, services, id);
  });
}

export function endDevices(services: Services, caller: Caller, keepCurrent: boolean): Promise<void> {
  const kept = keepCurrent ? caller.deviceId : undefined;
  return commitChange(services.store, caller.id, (tx) => removeDevices(tx, services, caller.id, kept));
}
