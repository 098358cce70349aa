/** The one form in which a review is written. */
import type { ReactNode } from "react";
import { Definition } from "./Definition";
import { FieldComment } from "./form/FieldComment";
import { FullReview } from "./form/FullReview";
import type { PartProps } from "./form/part-props";
import { Misuse, Wording } from "./form/WrittenParts";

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
