"use client";

import type { ReactNode } from "react";
import type { Lesson } from "@/lib/catalogue/content/lesson";
import type { LessonEntry } from "@/lib/catalogue/outline";
import { LessonTally } from "../progress/LessonTally";
import { Link } from "../ui/Link";
import "./outline.css";
import { useReadingPlace } from "./useReadingPlace";

type Props = { outline: LessonEntry[]; current: string; sections: Lesson["sections"] };

export function Outline({ outline, current, sections }: Props): ReactNode {
  const inView = useReadingPlace(current);
  const sectionList = (
    <ul className="bare-list">
      {sections.map(({ anchor, title }) => (
        <li key={anchor}>
          <a href={`#${anchor}`} aria-current={anchor === inView ? "location" : undefined}>
            {title}
          </a>
        </li>
      ))}
    </ul>
  );
  const lessonList = (
    <ol className="bare-list">
      {outline.map((lesson) => (
        <li key={lesson.slug}>
          <Link
            href={`/lessons/${lesson.slug}`}
            aria-current={lesson.slug === current ? "page" : undefined}
          >
            {lesson.number}. {lesson.title} <LessonTally lesson={lesson} />
          </Link>
          {lesson.slug === current && sectionList}
        </li>
      ))}
    </ol>
  );
  return (
    <nav className="outline" aria-label="Course">
      <details>
        <summary>Contents</summary>
        {lessonList}
      </details>
      {lessonList}
    </nav>
  );
}
