import { uniq } from "es-toolkit";
import { useState, type ReactNode } from "react";
import { describeVariant, type Miss, type Report, type VariantReport } from "@/lib/lab/report";
import { TruncatedList } from "../ui/TruncatedList";
import { download } from "../ui/download";
import { Mark } from "../ui/Mark";
import { Section, Table } from "../ui/parts";
import { Tabs } from "../ui/Tabs";
import { AccuracyChart } from "./AccuracyChart";
import { CallNote } from "./CallNote";

type Props = { report: Report; tool: string; model: string; onForget: (() => void) | undefined };

function Confusion({ name, confusion }: VariantReport): ReactNode {
  const rows = uniq(confusion.map(({ expected }) => expected));
  const columns = uniq([...rows, ...confusion.map(({ chosen }) => chosen)]);
  return (
    <Table
      label={`Confusion table for ${name}`}
      headers={[
        "Expected",
        ...columns.map((column) => (
          <span key={column} className="whole">
            <small>Chose </small>
            {column}
          </span>
        )),
      ]}
    >
      {rows.map((row) => (
        <tr key={row}>
          <th scope="row">{row}</th>
          {columns.map((column) => {
            const times = confusion.find(
              ({ expected, chosen }) => expected === row && chosen === column,
            )?.times;
            const isRight = row === column;
            return (
              <td key={column} className={times ? undefined : "quiet"}>
                <span className="marked">
                  {times ?? 0}
                  {times && (
                    <Mark tone={isRight ? "pass" : "fail"} label={isRight ? "right" : "wrong"} />
                  )}
                </span>
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

function Missed({ request, expected, chosen, times, text, calls }: Miss): ReactNode {
  const how =
    expected === chosen
      ? "The right tool, with invalid arguments"
      : `Expected ${expected}, chose ${chosen}`;
  return (
    <li>
      <p className="typed">“{request}”</p>
      <p className="small typed">
        <strong>{how}</strong>
        {times > 1 && `, ${times} times`}.
      </p>
      {calls.length === 0 && <p className="reply small typed">{text}</p>}
      {calls.map((call, index) =>
        call.isValid ? (
          <p key={index} className="typed">
            <code>
              {call.name}({call.arguments})
            </code>
          </p>
        ) : (
          <CallNote key={index} call={call} />
        ),
      )}
    </li>
  );
}

export function Results({ report, tool, model, onForget }: Props): ReactNode {
  const { variants, comparisons, answered, planned } = report;
  const [picked, setPicked] = useState("0");
  const shown = variants[Number(picked)] ?? variants[0];
  const isPartial = answered < planned;
  return (
    <Section
      title={isPartial ? "Results so far" : "Results"}
      lead={`How often ${model} chose the expected tool, with 95% confidence intervals. The repeats of a request count as one observation, so only more requests narrow an interval.`}
    >
      <AccuracyChart
        variants={variants.map((each) => ({ ...each, remark: describeVariant(each, tool) }))}
        comparisons={comparisons}
      />
      {variants.length > 1 && (
        <Tabs
          label="Details of a variant"
          tabs={Object.fromEntries(variants.map(({ name }, index) => [index, name]))}
          current={String(shown && variants.indexOf(shown))}
          onPick={setPicked}
        />
      )}
      {shown && shown.answered + shown.misses.length > 0 && (
        <>
          {shown.answered > 0 && <Confusion {...shown} />}
          <h3>Misses</h3>
          {shown.misses.length === 0 && <p className="quiet">None.</p>}
          <TruncatedList key={shown.name} items={shown.misses} first={20}>
            {(misses) => (
              <ul className="lines stacked bare-list" aria-label="Misses">
                {misses.map((miss, index) => (
                  <Missed key={index} {...miss} />
                ))}
              </ul>
            )}
          </TruncatedList>
        </>
      )}
      <div className="row">
        <button
          className="button"
          onClick={() => download("results.json", JSON.stringify({ model, ...report }, null, 2))}
        >
          Download the results
        </button>
        {onForget && (
          <button
            className="button plain"
            onClick={() =>
              confirm("Forget these results, so that every call is made again?") && onForget()
            }
          >
            Forget them
          </button>
        )}
      </div>
    </Section>
  );
}
