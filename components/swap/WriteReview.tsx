import { useMemo, useState, type ReactNode } from "react";
import type { Json } from "@/lib/checker/json";
import { parametersOf } from "@/lib/checker/schema/parameters";
import { toolsIn } from "@/lib/checker/tool";
import type { AnswerTo } from "@/lib/exercises/answers";
import { isAnswerTo } from "@/lib/exercises/kinds";
import type { Graded } from "@/lib/exercises/result";
import { inWorker } from "@/lib/workers/in-browser";
import { progress } from "@/lib/browser/session";
import { isSameAnswer } from "@/lib/progress/records";
import { toFragment, type Parcel } from "@/lib/swap/link";
import { JsonCode } from "../code/JsonCode";
import { checkOn } from "../exercises/body-props";
import { ReviewForm } from "../exercises/review/ReviewForm";
import { useRecord } from "../progress/useProgress";
import { Note } from "../ui/Mark";
import { Page } from "../ui/Page";
import { Message } from "../ui/Text";
import { ShareLink, swapLink } from "./ShareLink";

type Review = AnswerTo<"review">;
type Finished = { answer: Review; result: Graded; link: string };

const BLANK: Review = { request: "", consequence: "", parameter: "", wording: "" };

function parameterNames(definition: string): string[] {
  try {
    return toolsIn(JSON.parse(definition) as Json)
      .slice(0, 1)
      .flatMap(parametersOf)
      .map(({ path }) => path);
  } catch {
    return [];
  }
}

export function WriteReview({ id, parcel }: { id: string; parcel: Parcel }): ReactNode {
  const { definition } = parcel;
  const draft = useRecord("draft", id)?.answer;
  const review = isAnswerTo("review", draft) ? draft : BLANK;
  const parameters = useMemo(() => parameterNames(definition), [definition]);
  const [finished, setFinished] = useState<Finished>();
  const [fault, setFault] = useState("");
  const current = finished && isSameAnswer(finished.answer, review) ? finished : undefined;
  // Rules about wording can be wrong, so only an empty field holds the link back.
  const canSend = current?.result.checks.every(
    ({ status, disputable }) => status !== "fail" || disputable,
  );

  async function finish(): Promise<void> {
    try {
      const result = await inWorker("gradeReview", { definition }, review);
      setFinished({
        answer: review,
        result,
        link: swapLink(await toFragment({ ...parcel, review })),
      });
      setFault("");
    } catch (error) {
      setFault((error as Error).message);
    }
  }

  function feedbackOn(field: keyof Review): ReactNode {
    const check = checkOn(field, review, finished);
    return (
      check?.status === "fail" && (
        <Note tone="fail" label="Not yet">
          <Message text={check.message} />
        </Note>
      )
    );
  }

  return (
    <Page
      title="Review your partner’s tool"
      lead="Read it as a model would, knowing nothing else. Then try to break it."
    >
      <div className="stack">
        <JsonCode text={definition} />
        {parameters.length === 0 && (
          <Note tone="unsure">
            This definition has no parameters yet. Ask your partner for a new link once it has some.
          </Note>
        )}
        <ReviewForm
          {...{ parameters, review, feedbackOn }}
          onChange={(answer) => progress().save({ type: "draft", id, answer })}
        />
        <p>
          <button className="button primary" onClick={finish}>
            Finish the review
          </button>
        </p>
        <div className="stack" aria-live="polite">
          {fault && (
            <Note tone="fail">
              <Message text={fault} />
            </Note>
          )}
          {current && !current.result.passed && (
            <Note tone="unsure">
              Parts of this give your partner little to act on. See the notes above.
            </Note>
          )}
          {current && canSend && <ShareLink label="Link to send back" link={current.link} />}
        </div>
      </div>
    </Page>
  );
}
