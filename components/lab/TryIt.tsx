import { useState, type ReactNode } from "react";
import { prettyJson } from "@/lib/checker/json-layout";
import { callsIn, textIn, type Part, type Question, type Turn } from "@/lib/lab/model/model";
import { JsonCode } from "../code/JsonCode";
import { CODE_FIELD } from "../editor/code-field";
import { Field, TextArea } from "../ui/Field";
import { CallNote } from "./CallNote";
import { KeepAsTest } from "./KeepAsTest";
import type { ExperimentProps } from "./ExperimentPanel";
import { FailureNote } from "./FailureNote";
import { useCycle, type Round } from "./useCycle";

type RepliedProps = { round: Round; parts: Part[]; title: string; onResults: (turn: Turn) => void };

function Replied({
  round: { calls, toolsText },
  parts,
  title,
  onResults,
}: RepliedProps): ReactNode {
  const [results, setResults] = useState(() =>
    calls.map(({ isValid, reason }) =>
      isValid === false ? JSON.stringify({ error: reason }) : "",
    ),
  );
  const text = textIn(parts);
  if (calls.length === 0)
    return (
      <>
        <p className="eyebrow">The model replied, and called no tool</p>
        <p className="reply typed">{text}</p>
      </>
    );

  const given = callsIn(parts).map(({ id, name }, index) => ({
    id,
    name,
    text: results[index] ?? "",
  }));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onResults({ who: "program", results: given });
      }}
    >
      <p className="eyebrow">
        The model made {calls.length === 1 ? "a call" : `${calls.length} calls at once`}
      </p>
      {text && <p className="reply typed">{text}</p>}
      {calls.map((call, index) => (
        <div key={index} className="stack tight">
          <CallNote call={call}>
            <KeepAsTest {...{ call, title, toolsText }} />
          </CallNote>
          <TextArea
            {...CODE_FIELD}
            className="monospaced"
            label={calls.length === 1 ? "Result" : `Result of call ${index + 1}`}
            hint="Nothing was run. You are the program, so write what the tool would return."
            value={results[index]}
            onChange={({ target }) => setResults(results.with(index, target.value))}
          />
        </div>
      ))}
      <p>
        <button className="button">Send {calls.length === 1 ? "the result" : "the results"}</button>
      </p>
    </form>
  );
}

export function TryIt({ experiment, offers, chosen, unready }: ExperimentProps): ReactNode {
  const [request, setRequest] = useState("");
  const [isPressed, setIsPressed] = useState(false);
  const { rounds, isWaiting, ask, cancel } = useCycle();

  function send(question: Question, toolsText: string, earlier: Round[]): void {
    setIsPressed(true);
    if (!unready && chosen.model)
      void ask(chosen.model, question, toolsText, earlier).then(chosen.refreshOffer);
  }

  return (
    <div className="stack">
      <form
        className="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          const turns: Turn[] = [{ who: "user", text: request }];
          send({ system: experiment.system, tools: offers, turns }, experiment.tools, []);
        }}
      >
        <Field
          label="What the user says"
          value={request}
          onChange={({ target }) => setRequest(target.value)}
        />
        <button className="button primary">Send</button>
      </form>
      <FailureNote text={isPressed ? unready : undefined} />
      <ol className="rounds bare-list stack" aria-label="The cycle" aria-live="polite">
        {rounds.map((round, index) => {
          const { question, exchange, toolsText } = round;
          return (
            <li key={index} className="stack tight">
              {exchange.sent && (
                <details>
                  <summary>Request {index + 1}: what was sent</summary>
                  <JsonCode text={prettyJson(JSON.parse(exchange.sent))} />
                </details>
              )}
              {"failure" in exchange ? (
                <FailureNote text={exchange.failure.message} />
              ) : (
                <Replied
                  {...{ round, parts: exchange.parts, title: experiment.title }}
                  onResults={(results) => {
                    const turns: Turn[] = [
                      ...question.turns,
                      { who: "model", parts: exchange.parts },
                      results,
                    ];
                    send({ ...question, turns }, toolsText, rounds.slice(0, index + 1));
                  }}
                />
              )}
            </li>
          );
        })}
      </ol>
      <div role="status">
        {isWaiting && (
          <p className="quiet">
            Waiting for the model…{" "}
            <button className="link-button" onClick={cancel}>
              Cancel
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
