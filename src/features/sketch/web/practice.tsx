import { Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Pad } from "./pad.tsx";

export default function Practice(): ReactNode {
  const [drawing, setDrawing] = useState("");
  const heading = <Text ta="center">Have a doodle. Nobody else sees it.</Text>;
  return <Pad drawing={drawing} onChange={setDrawing} heading={heading} />;
}
