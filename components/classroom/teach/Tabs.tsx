"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
import { Link } from "../../ui/Link";

/** Each with the first segments of the pages that belong to it. */
const TABS: [label: string, ...segments: string[]][] = [
  ["Overview", "", "assignments", "keys"],
  ["Students", "students", "roster", "sections"],
  ["Gradebook", "gradebook", "attempts", "regrade", "copies"],
  ["To decide", "queue"],
  ["Marking", "marking"],
  ["Peer review", "reviews"],
  ["Insight", "insight"],
  ["Comments", "comments"],
  ["LMS", "lms"],
  ["Settings", "settings"],
];

const FOR_INSTRUCTORS = ["LMS", "Settings"];

export function Tabs({
  classId,
  isInstructor,
  hasLms,
}: {
  classId: string;
  isInstructor: boolean;
  /** An LMS is registered on this server. */
  hasLms: boolean;
}): ReactNode {
  const current = useSelectedLayoutSegment() ?? "";
  const tabs = TABS.filter(
    ([label]) => (isInstructor || !FOR_INSTRUCTORS.includes(label)) && (hasLms || label !== "LMS"),
  );
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>("[aria-current]");
    // `scrollIntoView` would move the page as well.
    if (tab && row.current)
      row.current.scrollLeft = tab.offsetLeft - (row.current.clientWidth - tab.offsetWidth) / 2;
  }, [current]);
  return (
    <nav ref={row} className="tabs class-tabs" aria-label="This class">
      {tabs.map(([label, ...segments]) => (
        <Link
          key={label}
          href={`/teach/${classId}/${segments[0]}`}
          aria-current={segments.includes(current) ? "page" : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
