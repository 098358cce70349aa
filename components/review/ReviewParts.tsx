/** The parts of the form in which a review is written. */
import type { ReactNode } from "react";
import type { Gaps } from "@/lib/review/completeness";
import { MAX_TEXT_LENGTH, type ReviewDraft } from "@/lib/review/draft";
import { labelOfField } from "@/lib/review/words";
import type { Outline } from "@/lib/review/outline";
import { CRITERIA, CRITERION_IDS, LEVELS } from "@/lib/review/rubric";
import { LongField, Select, Tick } from "../ui/Field";
import { CODE_FIELD } from "../editor/code-field";
import { Note } from "../ui/Mark";
import { Message } from "../ui/Text";
import { CallVerdict } from "./CallVerdict";
import { useWorkerResult } from "../ui/useWorkerResult";

export type PartProps = {
  outline: Outline;
  draft: ReviewDraft;
  gaps: Gaps;
  change: (changes: Partial<ReviewDraft>) => void;
};

type TextName = {
  [Name in keyof ReviewDraft]: ReviewDraft[Name] extends string ? Name : never;
}[keyof ReviewDraft];

function Gap({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <div className="gap" tabIndex={-1}>
        <Note tone="fail" label="Not yet">
          <Message text={text} />
        </Note>
      </div>
    )
  );
}

function Written({
  name,
  label,
  draft,
  gaps,
  change,
}: PartProps & { name: TextName; label: string }): ReactNode {
  return (
    <>
      <Gap text={gaps[name]} />
      <LongField
        label={label}
        required={false}
        maxLength={MAX_TEXT_LENGTH}
        value={draft[name]}
        onChange={({ target }) => change({ [name]: target.value })}
      />
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function TryCall({ outline, draft, gaps, change }: PartProps): ReactNode {
  const { outcome, failure } = useWorkerResult(
    "tryCall",
    draft.call.trim() ? [outline.definition, draft.callTool, draft.call] : undefined,
  );
  const fault = failure ?? (outcome && "fault" in outcome ? outcome.fault : undefined);
  return (
    <>
      <Gap text={gaps.call} />
      {outline.tools.length > 1 && (
        <Select
          label="The tool that it would call"
          value={draft.callTool}
          options={outline.tools.map((tool) => [tool, tool])}
          onChange={({ target }) => change({ callTool: target.value })}
        />
      )}
      <LongField
        {...CODE_FIELD}
        className="monospaced"
        label="The arguments that it would send, if you like"
        hint="As JSON. If the schema lets them through, they become a test for the author’s revision."
        required={false}
        maxLength={MAX_TEXT_LENGTH}
        value={draft.call}
        onChange={({ target }) => change({ call: target.value })}
      />
      <div className="outcome" role="status">
        {fault && (
          <div className="quiet small">
            <Message text={fault} />
          </div>
        )}
        {outcome && "verdict" in outcome && (
          <CallVerdict subject="The schema" hopedFor="accepted" outcome={outcome} />
        )}
      </div>
    </>
  );
}

export function Misuse(props: PartProps): ReactNode {
  const { draft, change } = props;
  return (
    <Part title="Break it">
      {draft.foundMisuse ? (
        <>
          <Written
            {...props}
            name="request"
            label="A request that would lead to misuse, in a user’s words"
          />
          <Written
            {...props}
            name="consequence"
            label="What the model would do, and what would go wrong"
          />
          <TryCall {...props} />
        </>
      ) : (
        <Written
          {...props}
          name="requestsTried"
          label="The requests that you tried, and why they were safe"
        />
      )}
      <Tick
        checked={!draft.foundMisuse}
        onChange={() => change({ foundMisuse: !draft.foundMisuse })}
      >
        I could not break it
      </Tick>
    </Part>
  );
}

export function Wording(props: PartProps): ReactNode {
  const { outline, draft, gaps, change } = props;
  const parameters = outline.fields.filter(({ kind }) => kind === "parameter");
  const picked = parameters.find(({ id }) => id === draft.parameter);
  return (
    <Part title="Reword a parameter">
      {draft.foundParameter ? (
        <>
          <Gap text={gaps.parameter} />
          <Select
            label="The parameter that most needs a better description"
            hint={picked && `Now: ${picked.text || "no description"}`}
            value={draft.parameter}
            options={[
              ["", "Pick one"],
              ...parameters.map((field): [string, string] => [
                field.id,
                labelOfField(field, outline),
              ]),
            ]}
            onChange={({ target }) => change({ parameter: target.value })}
          />
          <Written {...props} name="wording" label="Your description for it, ready to paste" />
        </>
      ) : (
        <Written
          {...props}
          name="parametersTried"
          label="The parameters that you doubted, and what settled it"
        />
      )}
      <Tick
        checked={!draft.foundParameter}
        onChange={() => change({ foundParameter: !draft.foundParameter })}
      >
        No parameter needs better words
      </Tick>
    </Part>
  );
}

export function Rubric({ draft, gaps, change }: PartProps): ReactNode {
  return (
    <Part title="Score it">
      <Gap text={gaps.scores} />
      {CRITERION_IDS.map((criterion) => (
        <fieldset key={criterion}>
          <legend>{CRITERIA[criterion]}</legend>
          <div className="links">
            {LEVELS.map((level, index) => (
              <Tick
                key={level}
                type="radio"
                name={criterion}
                checked={draft.scores[criterion] === index + 1}
                onChange={() => change({ scores: { ...draft.scores, [criterion]: index + 1 } })}
              >
                {level}
              </Tick>
            ))}
          </div>
        </fieldset>
      ))}
    </Part>
  );
}

export function Predictions({
  outline,
  draft,
  gaps,
  change,
  requests,
}: PartProps & { requests: string[] }): ReactNode {
  if (requests.length === 0) return null;
  const choices = [...outline.tools, ""];
  return (
    <Part title="Be the model">
      <p className="quiet">
        From the definition alone, which tool would you pick for each request? You see what the
        author meant once you submit.
      </p>
      <Gap text={gaps.predictions} />
      {requests.map((request, index) => (
        <fieldset key={index}>
          <legend className="typed">“{request}”</legend>
          <div className="links">
            {choices.map((tool) => (
              <Tick
                key={tool}
                type="radio"
                name={`prediction-${index}`}
                checked={draft.predictions[index] === tool}
                onChange={() => change({ predictions: { ...draft.predictions, [index]: tool } })}
              >
                {tool ? <code>{tool}</code> : "No tool"}
              </Tick>
            ))}
          </div>
        </fieldset>
      ))}
    </Part>
  );
}
