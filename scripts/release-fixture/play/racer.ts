import { pictureForm } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { MINUTE } from "../release.ts";
import type { Player, Stage } from "./stage.ts";

export const PIPIT = "Pipit 600";

export async function buyPipit(player: Player): Promise<void> {
  const shop = await player.get<{ items: { id: string; model: string }[] }>("/shop/cars/all?size=100");
  await player.post(`/shop/cars/${shop.items.find(({ model }) => model === PIPIT)?.id}/buy`);
}

export async function playRacer({
  release,
  admin,
  moderator,
  ada,
  bob,
  leaver,
  watch,
}: Stage): Promise<Pick<Unfinished, "race" | "job">> {
  const photo = await moderator.post("/api/images", await pictureForm("orange"));
  const design = { price: 900, engineLevel: 9, wheelsLevel: 9, turbo: 90 };
  const special = await moderator.post("/shop/cars/add", {
    ...design,
    model: "Zoë Special",
    imageId: photo.id,
  });
  const withdrawn = await moderator.post("/shop/cars/add", { ...design, model: "Withdrawn" });
  const map = await moderator.post("/maps/add", {
    name: "School Yard",
    prizes: [500, 400, 300, 200, 100],
    respectGiven: [30, 25, 20, 15, 10],
    damageToTake: 12,
    scenery: "snow",
  });

  await admin.put(`/api/admin/users/${ada.account.id}`, { money: 9000 });
  for (const player of [ada, bob, leaver, moderator]) await buyPipit(player);
  for (const { id } of [special, withdrawn]) await ada.post(`/shop/cars/${id}/buy`);
  await ada.put("/profile/cars/Withdrawn/sell");
  await admin.delete(`/shop/cars/${withdrawn.id}/remove`);
  await ada.put(`/profile/cars/${PIPIT}/upgrade`, { part: "engine" });

  const finished = await ada.post("/races/add", { map: "School Yard", car: "Zoë Special", style: "careful" });
  await bob.put(`/races/${finished.id}`, { car: PIPIT, style: "aggressive" });
  await leaver.put(`/races/${finished.id}`, { car: PIPIT });
  await ada.post(`/races/${finished.id}/house-drivers`);
  await ada.post(`/races/${finished.id}/start`);
  release.advance(3 * MINUTE);
  await bob.put(`/profile/cars/${PIPIT}/repair`);
  const quick = await bob.post("/races/quick");
  release.advance(3 * MINUTE);

  const cancelled = await bob.post("/races/add", { map: "Old Airfield", car: PIPIT });
  await bob.post(`/races/${cancelled.id}/leave`);
  await bob.put("/jobs/wash");
  release.advance(3 * MINUTE);
  const waiting = await ada.post(`/races/${finished.id}/rematch`);
  await bob.post(`/races/${finished.id}/rematch`);
  await moderator.put("/jobs/marshal");

  watch(ada, ...[finished, quick, cancelled, waiting].map(({ id }) => `/races/${id}`));
  watch(ada, "/races/all", "/races/all?status=waiting", "/races/add", "/jobs/all");
  watch(ada, "/shop/cars/all?size=100", `/shop/cars/${special.id}`, "/api/drawn-cars/bubble/yellow/roundel");
  watch(admin, "/shop/cars/add", "/maps/add", `/maps/${map.id}`, "/maps/all?size=100");
  for (const player of [ada, bob, moderator])
    watch(
      player,
      "/profile",
      "/api/racer/driver",
      "/profile/cars",
      `/profile/cars/${encodeURIComponent(PIPIT)}`,
    );
  return { race: { as: ada.name, id: waiting.id }, job: { as: moderator.name } };
}
