"use client";

import { parse } from "content-disposition";
import { useRouter, useSearchParams } from "next/navigation";
import { useState, type MouseEvent, type ReactNode } from "react";
import { downloadPath } from "@/lib/browser/call";
import type { LmsId } from "@/lib/server/gradebook/lms";
import { download } from "../../ui/download";

type Props = { classId: string; lmsId: LmsId; name: string };

/**
 * Showing the plan would cancel a plain link's request. From an LMS's frame, Chromium sends no
 * partitioned cookie for a link that has the `download` attribute.
 */
async function fetchFile(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const { parameters } = parse(response.headers.get("Content-Disposition") ?? "");
  download(parameters.filename ?? "grades.csv", await response.blob());
}

/** Downloads the first file, and has the page say what is in it and which others there are. */
export function ExportButton({ classId, lmsId, name }: Props): ReactNode {
  const router = useRouter();
  const search = useSearchParams();
  const [hasFailed, setHasFailed] = useState(false);
  const path = downloadPath("exportGrades", { classId, form: lmsId });

  function showPlan(): void {
    if (search.get("export") === lmsId) return router.refresh();
    const next = new URLSearchParams(search);
    next.set("export", lmsId);
    router.replace(`?${next}`, { scroll: false });
  }

  function exportFile(event: MouseEvent): void {
    event.preventDefault();
    setHasFailed(false);
    fetchFile(path).catch(() => setHasFailed(true));
    showPlan();
  }

  return (
    <>
      <a className="button" href={path} onClick={exportFile}>
        Export for {name}
      </a>
      {hasFailed && <span role="alert">The file could not be downloaded.</span>}
    </>
  );
}
