import { pictureForm, waitFor } from "../client.ts";
import type { Stage } from "./stage.ts";

interface Overview {
  backups: { lastGood?: object };
}

/** The site's identity and privacy notice, a scheduled backup and a downloaded one. Comes after midnight, when the first is due. */
export async function setUpSite({ admin, watch }: Stage): Promise<void> {
  await admin.put("/api/admin/site", {
    name: "Łódź School Arcade",
    tagline: "Play <fair> & square",
    logo: (await admin.post("/api/images", await pictureForm("purple"))).id,
    accent: "#0b7a5c",
    announcement: "The cup is on Friday.\nBring a phone.",
  });
  await admin.put("/api/admin/site/legal/privacy", { text: "We keep scores.\n\nAsk the office." });
  await waitFor<Overview>(admin, "/api/admin/overview", ({ backups }) => backups.lastGood);
  const download = await admin.ask("POST", "/api/admin/backup", { password: admin.account.password });
  if (!download.ok) throw new Error(`The backup was refused: ${await download.text()}`);
  await download.arrayBuffer();
  watch(undefined, "/api/site", "/manifest.webmanifest", "/api/site/icons/tab", "/api/site/legal/privacy");
  watch(admin, "/api/admin/overview", "/api/admin/network");
}
