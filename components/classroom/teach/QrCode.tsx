import type { ReactNode } from "react";
import { encode } from "uqr";

/** Black on white in both themes, since some cameras cannot read it inverted. */
export function QrCode({ link }: { link: string }): ReactNode {
  const { size, data } = encode(link, { border: 4, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the join link"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
