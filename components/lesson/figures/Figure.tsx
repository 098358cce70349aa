import type { ReactNode } from "react";
import type { Figure as FigureData, FigureOf } from "@/lib/catalogue/content/figure-spec";
import { accuracyOf, comparisonsOf } from "@/lib/lab/accuracy";
import { CallRows } from "../../code/CallRows";
import { JsonCode } from "../../code/JsonCode";
import { AccuracyChart } from "../../lab/AccuracyChart";
import { Inline, Message } from "../../ui/Text";
import { Annotated } from "./Annotated";
import { Cycle } from "./Cycle";
import "./figures.css";
import { PrintedSteps } from "./PrintedSteps";

const OUTCOMES = {
  accepted: { tone: "pass", verdict: "Accepted" },
  refused: { tone: "fail", verdict: "Refused" },
  wrong: { tone: "unsure", verdict: "Accepted, but wrong" },
} as const;

function Transcript({ turns }: FigureOf<"transcript">): ReactNode {
  return (
    <ol className="transcript bare-list stack">
      {turns.map(({ who, text, note }, index) => (
        <li key={index}>
          <span className="eyebrow">{who}</span>
          <div className="stack tight">
            {who === "call" || who === "result" ? (
              <JsonCode text={text} />
            ) : (
              <Message text={text} />
            )}
            {note && (
              <p className="quiet small">
                <Inline text={note} />
              </p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** No model produced these, and the figure says so whatever its caption does. */
function MadeUpResults({ variants }: FigureOf<"results">): ReactNode {
  const marked = variants.map(({ marks, ...rest }) => ({
    ...rest,
    byRequest: [...marks.replaceAll(" ", "")].map((mark) => [mark === "R"]),
  }));
  return (
    <>
      <p className="eyebrow">Made-up example: no model was run</p>
      <AccuracyChart
        variants={marked.map((each) => ({ ...accuracyOf(each), remark: each.remark }))}
        comparisons={comparisonsOf(marked)}
      />
    </>
  );
}

export function Figure({ figure }: { figure: FigureData }): ReactNode {
  return (
    <figure className="figure stack">
      {figure.kind === "annotated" && <Annotated {...figure} />}
      {figure.kind === "annotated" && (
        <PrintedSteps steps={figure.parts.map(({ label, text }) => ({ title: label, text }))} />
      )}
      {figure.kind === "cycle" && <Cycle {...figure} />}
      {figure.kind === "cycle" && <PrintedSteps steps={figure.steps} />}
      {figure.kind === "transcript" && <Transcript {...figure} />}
      {figure.kind === "results" && <MadeUpResults {...figure} />}
      {figure.kind === "calls" && (
        <CallRows rows={figure.calls.map((call) => ({ ...call, ...OUTCOMES[call.outcome] }))} />
      )}
      <figcaption>
        <Inline text={figure.caption} />
      </figcaption>
    </figure>
  );
}
