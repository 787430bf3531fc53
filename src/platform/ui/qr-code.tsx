import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { t } from "../languages/current.ts";

/** Black on white in either theme, since not every camera reads it inverted. */
export function QrCode({
  url,
  label = t("QR code to join"),
  className,
}: {
  url: string;
  label?: string;
  className?: string;
}): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className={className}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
