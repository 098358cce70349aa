import type { ReactNode } from "react";
import { percent } from "@/lib/checker/wording";
import { describeComparison, type Accuracy, type Comparison } from "@/lib/lab/accuracy";
import { Note } from "../ui/Mark";
import "./accuracy.css";

type Props = {
  variants: (Accuracy & { remark?: string })[];
  comparisons: Comparison[];
};

function Row({
  name,
  share,
  low,
  high,
  right,
  answered,
  remark,
}: Props["variants"][number]): ReactNode {
  if (answered === 0)
    return (
      <li>
        <p>
          <strong>{name}</strong> <span className="quiet">No answers to count</span>
        </p>
        <p className="quiet small">{remark}</p>
      </li>
    );
  return (
    <li>
      <p>
        <strong>{name}</strong>
        <span>
          <strong>{percent(share)}</strong> ({percent(low)} to {percent(high)})
        </span>
      </p>
      <div className="scale" aria-hidden>
        <span
          className="interval"
          style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }}
        />
        <span className="estimate" style={{ left: `${100 * share}%` }} />
      </div>
      <p className="quiet small">
        {right} of {answered} choices right. {remark}
      </p>
    </li>
  );
}

export function AccuracyChart({ variants, comparisons }: Props): ReactNode {
  return (
    <div className="accuracy stack">
      <div className="stack tight">
        <p className="axis quiet small" aria-hidden>
          <span>0%</span>
          <span>50%</span>
          <span>100%</span>
        </p>
        <ol
          className="bare-list stack"
          aria-label="Selection accuracy, with 95% confidence intervals"
        >
          {variants.map((variant) => (
            <Row key={variant.name} {...variant} />
          ))}
        </ol>
      </div>
      {comparisons.map((comparison) => (
        <Note key={comparison.other} tone={comparison.isWithinNoise ? "unsure" : "pass"}>
          <p>{describeComparison(comparison)}</p>
        </Note>
      ))}
    </div>
  );
}
