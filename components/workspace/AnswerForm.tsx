import { useMemo, useRef, type ComponentProps, type ReactNode } from "react";
import type { BodyProps } from "../exercises/body-props";
import { DefinitionForm } from "../form/DefinitionForm";
import { useLinks } from "./links";
import { useFaults } from "./useFaults";

type FormProps = ComponentProps<typeof DefinitionForm>;

type Props = BodyProps<"schema" | "workshop"> & Pick<FormProps, "isSet" | "onShowCode">;

/** The form, with what is wrong beside its fields. */
export function AnswerForm(props: Props): ReactNode {
  const { exercise, answer: text, feedback, isSet, onShowCode, onChange, onSubmit } = props;
  const form = useRef<{ goTo: (pointer: string) => void }>(null);
  const showLine = useLinks(({ pointer = "" }) => form.current?.goTo(pointer));
  const isWanted = text !== exercise.starter || feedback !== undefined;
  const { faults } = useFaults(isWanted ? text : undefined, true, feedback);
  const notes = useMemo(
    (): FormProps["notes"] =>
      faults
        .filter(({ severity }) => severity !== "note")
        .map(({ pointer, severity, message, checkId }) => ({
          pointer,
          tone: severity === "error" ? "fail" : "unsure",
          text: message,
          onShow: checkId && showLine ? () => showLine(checkId) : undefined,
        })),
    [faults, showLine],
  );
  return (
    <div className="answer-view form-view">
      <DefinitionForm ref={form} {...{ text, isSet, notes, onShowCode, onChange, onSubmit }} />
    </div>
  );
}
