import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { t } from "#platform/public/ui.ts";
import { Pad } from "./pad.tsx";

export default function Practice(): ReactNode {
  const [drawing, setDrawing] = useState("");
  const heading = <Text ta="center">{t("Have a doodle. Nobody else sees it.")}</Text>;
  return <Pad drawing={drawing} onChange={setDrawing} heading={heading} />;
}
