"use client";

import { useRouter, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { downloadPath } from "@/lib/browser/call";
import type { LmsId } from "@/lib/server/gradebook/lms";

type Props = { classId: string; lmsId: LmsId; name: string };

/** Downloads the first file, and has the page say what is in it and which others there are. */
export function ExportButton({ classId, lmsId, name }: Props): ReactNode {
  const router = useRouter();
  const search = useSearchParams();

  function showPlan(): void {
    if (search.get("export") === lmsId) return router.refresh();
    const next = new URLSearchParams(search);
    next.set("export", lmsId);
    router.replace(`?${next}`, { scroll: false });
  }

  return (
    <a
      className="button"
      href={downloadPath("exportGrades", { classId, form: lmsId })}
      download
      onClick={showPlan}
    >
      Export for {name}
    </a>
  );
}
