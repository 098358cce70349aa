/** The one form in which a review is written. */
import { useState, type ReactNode } from "react";
import { MAX_COMMENTS, MAX_TEXT_LENGTH, type ReviewDraft } from "@/lib/review/draft";
import type { Field, Outline } from "@/lib/review/outline";
import { CRITERIA, CRITERION_IDS, LEVELS } from "@/lib/review/rubric";
import { labelOfField, parameterIn } from "@/lib/review/words";
import { CODE_FIELD } from "../editor/code-field";
import { TextArea, Select, Checkbox } from "../ui/Field";
import { Message } from "../ui/Text";
import { useWorkerResult } from "../ui/useWorkerResult";
import { CallVerdict } from "./CallVerdict";
import { Definition } from "./Definition";

type PartProps = {
  outline: Outline;
  draft: ReviewDraft;
  change: (changes: Partial<ReviewDraft>) => void;
  /** What the judge has said of a field. */
  noteOn: (name: keyof ReviewDraft) => ReactNode;
};

type TextName = {
  [Name in keyof ReviewDraft]: ReviewDraft[Name] extends string ? Name : never;
}[keyof ReviewDraft];

function Written({
  name,
  label,
  draft,
  noteOn,
  change,
}: PartProps & { name: TextName; label: string }): ReactNode {
  return (
    <div className="stack tight">
      <TextArea
        label={label}
        name={name}
        required={false}
        maxLength={MAX_TEXT_LENGTH}
        value={draft[name]}
        onChange={({ target }) => change({ [name]: target.value })}
      />
      {noteOn(name)}
    </div>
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

function TryCall({ outline, draft, noteOn, change }: PartProps): ReactNode {
  const { outcome, failure } = useWorkerResult(
    "tryCall",
    draft.call.trim() ? [outline.definition, draft.callTool, draft.call] : undefined,
  );
  const fault = failure ?? (outcome && "fault" in outcome ? outcome.fault : undefined);
  return (
    <>
      {outline.tools.length > 1 && (
        <Select
          label="The tool that it would call"
          value={draft.callTool}
          options={outline.tools.map((tool) => [tool, tool])}
          onChange={({ target }) => change({ callTool: target.value })}
        />
      )}
      <TextArea
        {...CODE_FIELD}
        className="monospaced"
        label="The arguments that it would send, if you like"
        hint="As JSON. If the schema lets them through, they become a test for the author’s revision."
        required={false}
        maxLength={MAX_TEXT_LENGTH}
        value={draft.call}
        onChange={({ target }) => change({ call: target.value })}
      />
      {noteOn("call")}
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

function Misuse(props: PartProps): ReactNode {
  return (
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
    </>
  );
}

function Wording(props: PartProps): ReactNode {
  const { outline, draft, noteOn, change } = props;
  const picked = parameterIn(outline, draft.parameter);
  const options = outline.fields
    .filter(({ kind }) => kind === "parameter")
    .map((field): [string, string] => [field.id, labelOfField(field, outline)]);
  return (
    <>
      <div className="stack tight">
        <Select
          label="The parameter that most needs a better description"
          hint={picked && `Now: ${picked.text || "no description"}`}
          value={picked?.id ?? ""}
          options={[["", "Pick one"], ...options]}
          onChange={({ target }) => change({ parameter: target.value })}
        />
        {noteOn("parameter")}
      </div>
      <Written {...props} name="wording" label="Your description for it, ready to paste" />
    </>
  );
}

function Rubric({ draft, noteOn, change }: PartProps): ReactNode {
  return (
    <Part title="Score it">
      {CRITERION_IDS.map((criterion) => (
        <fieldset key={criterion}>
          <legend>{CRITERIA[criterion]}</legend>
          <div className="links">
            {LEVELS.map((level, index) => (
              <Checkbox
                key={level}
                type="radio"
                name={criterion}
                checked={draft.scores[criterion] === index + 1}
                onChange={() => change({ scores: { ...draft.scores, [criterion]: index + 1 } })}
              >
                {level}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      ))}
      {noteOn("scores")}
    </Part>
  );
}

function Predictions({
  outline,
  draft,
  noteOn,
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
      {requests.map((request, index) => (
        <fieldset key={index}>
          <legend className="typed">“{request}”</legend>
          <div className="links">
            {choices.map((tool) => (
              <Checkbox
                key={tool}
                type="radio"
                name={`prediction-${index}`}
                checked={draft.predictions[index] === tool}
                onChange={() => change({ predictions: { ...draft.predictions, [index]: tool } })}
              >
                {tool ? <code>{tool}</code> : "No tool"}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      ))}
      {noteOn("predictions")}
    </Part>
  );
}

function FieldComment({ field, outline, draft, change }: PartProps & { field: Field }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  const label = `Comment on ${labelOfField(field, outline)}`;
  const comment = draft.comments[field.id];
  const write = (text: string): void =>
    change({ comments: { ...draft.comments, [field.id]: text } });
  if (comment !== undefined)
    return (
      <TextArea
        label={label}
        required={false}
        autoFocus={wasOpened}
        maxLength={MAX_TEXT_LENGTH}
        value={comment}
        onChange={({ target }) => write(target.value)}
      />
    );
  if (Object.keys(draft.comments).length >= MAX_COMMENTS) return null;

  function open(): void {
    setWasOpened(true);
    write("");
  }

  return (
    <button type="button" className="link-button small" aria-label={label} onClick={open}>
      Comment
    </button>
  );
}

function FullReview({ requests, ...props }: PartProps & { requests: string[] }): ReactNode {
  const { foundMisuse, foundParameter } = props.draft;
  return (
    <>
      <Part title="Break it">
        {foundMisuse ? (
          <>
            <Misuse {...props} />
            <TryCall {...props} />
          </>
        ) : (
          <Written
            {...props}
            name="requestsTried"
            label="The requests that you tried, and why they were safe"
          />
        )}
        <Checkbox
          checked={!foundMisuse}
          onChange={() => props.change({ foundMisuse: !foundMisuse })}
        >
          I could not break it
        </Checkbox>
      </Part>
      <Part title="Reword a parameter">
        {foundParameter ? (
          <>
            <Wording {...props} />
            <p className="quiet small">To ask for any other change, comment on the field.</p>
          </>
        ) : (
          <Written
            {...props}
            name="parametersTried"
            label="The parameters that you doubted, and what settled it"
          />
        )}
        <Checkbox
          checked={!foundParameter}
          onChange={() => props.change({ foundParameter: !foundParameter })}
        >
          No parameter needs better words
        </Checkbox>
      </Part>
      <Predictions {...props} requests={requests} />
      <Rubric {...props} />
    </>
  );
}

type Props = PartProps & {
  /** Asks for a full review, with predictions for these requests. Otherwise it is a short one. */
  full?: { requests: string[] };
  children?: ReactNode;
};

/** The definition, and then the fields. Inside `.reviewing` they stand side by side. */
export function ReviewForm({ full, children, ...props }: Props): ReactNode {
  return (
    <>
      <Definition
        outline={props.outline}
        startsAsCode={!full}
        below={full && ((field) => <FieldComment field={field} {...props} />)}
      />
      <div className={full ? "stack loose" : "stack"}>
        {full ? (
          <FullReview {...props} {...full} />
        ) : (
          <>
            <Misuse {...props} />
            <Wording {...props} />
          </>
        )}
        {children}
      </div>
    </>
  );
}
