import type { ReactNode } from "react";
import type { Lesson } from "@/lib/catalogue/content/lesson";
import type { LessonEntry } from "@/lib/catalogue/outline";
import { LessonComments } from "../classroom/WhenInClass";
import { OutsideLink } from "../ui/OutsideLink";
import { Inline } from "../ui/Text";
import "./lesson.css";
import { LessonBody } from "./LessonBody";
import { Neighbours } from "./Neighbours";
import { Outline } from "./Outline";

function Points({ points }: { points: string[] }): ReactNode {
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>
          <Inline text={point} />
        </li>
      ))}
    </ul>
  );
}

export function LessonPage({
  lesson,
  code,
  outline,
}: {
  lesson: Lesson;
  code: string;
  outline: LessonEntry[];
}): ReactNode {
  const index = outline.findIndex(({ slug }) => slug === lesson.slug);
  return (
    <div className="page lesson-layout">
      <Outline outline={outline} current={lesson.slug} sections={lesson.sections} />
      <main id="main" className="lesson">
        <header className="stack tight">
          <p className="eyebrow">
            Lesson {index + 1} · {lesson.minutes} minutes
          </p>
          <h1>{lesson.title}</h1>
        </header>
        <section className="goals lesson-list-block stack tight">
          <h2 className="eyebrow">You will be able to</h2>
          <Points points={lesson.goals} />
        </section>
        <LessonBody lesson={lesson} code={code} />
        <section className="lesson-list-block stack">
          <h2>Recap</h2>
          <Points points={lesson.recap} />
        </section>
        <section className="lesson-list-block stack">
          <h2>Further reading</h2>
          <ul>
            {lesson.reading.map(({ title, url, note }) => (
              <li key={url}>
                <OutsideLink href={url}>{title}</OutsideLink>. <Inline text={note} />
              </li>
            ))}
          </ul>
        </section>
        <LessonComments lesson={lesson.slug} />
        <Neighbours
          pages={outline.map(({ slug, title }) => ({ href: `/lessons/${slug}`, title }))}
          index={index}
        />
      </main>
    </div>
  );
}
