import type { ReactNode } from "react";
import type { Term } from "@/lib/catalogue/content/data-files";
import type { LessonEntry } from "@/lib/catalogue/outline";
import { Link } from "../ui/Link";
import { Page } from "../ui/Page";
import { Inline } from "../ui/Text";
import "./glossary.css";

export function Glossary({ terms, outline }: { terms: Term[]; outline: LessonEntry[] }): ReactNode {
  return (
    <Page title="Glossary" lead="The course’s terms, each with the lesson that introduces it.">
      <dl className="glossary">
        {terms.map(({ id, term, meaning, lesson }) => (
          <div key={id} id={id}>
            <dt>{term}</dt>
            <dd>
              <Inline text={meaning} />{" "}
              <Link href={`/lessons/${lesson}`}>
                Lesson {outline.find(({ slug }) => slug === lesson)?.number}
              </Link>
            </dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
