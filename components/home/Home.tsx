import type { ReactNode } from "react";
import type { LessonEntry } from "@/lib/catalogue/outline";
import { LessonTally } from "../progress/LessonTally";
import { ResumeLink } from "../progress/ResumeLink";
import { Link } from "../ui/Link";
import { Inline } from "../ui/Text";
import { thermostatExample } from "./example";
import "./home.css";
import { LiveExample } from "./LiveExample";

export function Home({ outline }: { outline: LessonEntry[] }): ReactNode {
  return (
    <main id="main" className="page stack loose">
      <div className="hero">
        <header className="stack">
          <h1>Write tools that a model calls correctly</h1>
          <p className="lead">
            A language model knows your code only by its function schema. Learn to write one, and
            see at once which calls it lets through.
          </p>
          <p className="row">
            <ResumeLink outline={outline} />
            <span className="quiet small">No account or API key.</span>
          </p>
        </header>
        <LiveExample {...thermostatExample()} />
      </div>
      <section id="lessons" className="stack">
        <h2>Lessons</h2>
        <ol className="lesson-list bare-list">
          {outline.map((lesson) => (
            <li key={lesson.slug}>
              <span className="number">{lesson.number}</span>
              <h3>
                <Link href={`/lessons/${lesson.slug}`}>{lesson.title}</Link>
              </h3>
              <LessonTally lesson={lesson} />
              <p className="quiet">
                <Inline text={lesson.summary} /> About {lesson.minutes}&nbsp;minutes.
              </p>
            </li>
          ))}
        </ol>
      </section>
      <section className="stack">
        <h2>With your own tools</h2>
        <p>
          Paste them into <Link href="/workbench">the workbench</Link> to see which providers would
          refuse them and what most needs fixing. <Link href="/rules">The rules</Link> give the
          reasons.
        </p>
      </section>
      <section className="stack">
        <h2>With other people</h2>
        <p>
          <Link href="/circles">Open a review circle</Link>, where colleagues try to break your own
          tools. Or <Link href="/class">join or teach a class</Link>.
        </p>
      </section>
    </main>
  );
}
