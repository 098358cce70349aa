import { z } from "zod";
import type { Gate, InGroup } from "../authority";
import { noteChange, noteWork } from "../lti/marks/activity";
import { refuse } from "../refusal";
import type { Visit } from "../visit";

/** What a form does next. With none of these, it shows the page afresh. */
export type Outcome = { goTo?: string; said?: string; link?: string };

export type SentFile = { name: string; type: string; content: string };

export type Operation<Input = never, Output = unknown> = {
  method: "GET" | "POST";
  perform: (visit: Visit, input: Input & { classId?: unknown }) => Promise<Output>;
};

/** zod's type for an empty object would forbid `classId`. */
type Sent<Shape extends z.core.$ZodShape> = keyof Shape extends never
  ? object
  : z.input<z.ZodObject<Shape>>;

type Run<Admitted, Shape extends z.core.$ZodShape, Output> = (
  admitted: Admitted,
  input: z.output<z.ZodObject<Shape>>,
) => Promise<Output>;

/** The gate comes first, so a stranger learns nothing. `note` is told of work in a class, even if it fails half way. */
function gated<Admitted, Shape extends z.core.$ZodShape, Output>(
  gate: Gate<Admitted>,
  shape: Shape,
  run: Run<Admitted, Shape, Output>,
  note?: typeof noteChange,
): Operation<Sent<Shape>, Output> {
  const schema = z.object(shape);
  return {
    method: "POST",
    async perform(visit, input) {
      const admitted = await gate(visit, input.classId);
      const parsed = schema.safeParse(input);
      if (!parsed.success) refuse(parsed.error.issues[0]?.message ?? "The input is not valid.");
      try {
        return await run(admitted, parsed.data);
      } finally {
        const { group } = admitted as Partial<InGroup>;
        if (group?.kind === "class") await note?.(visit.db, group.id);
      }
    },
  };
}

type Define = <Admitted, Shape extends z.core.$ZodShape, Output>(
  gate: Gate<Admitted>,
  shape: Shape,
  run: Run<Admitted, Shape, Output>,
) => Operation<Sent<Shape>, Output>;

/** Something that a browser can ask for. After it, its class's marks are compared with the LMS's. */
export const operation: Define = (gate, shape, run) => gated(gate, shape, run, noteChange);

/** An operation that pages ask for all the time. If it changes a mark, it raises that student's revision. */
export const routine: Define = (gate, shape, run) => gated(gate, shape, run, noteWork);

/** An operation that changes nothing and gives a file, so that a plain link can ask for it. */
export function download<Admitted, Shape extends z.core.$ZodShape>(
  gate: Gate<Admitted>,
  shape: Shape,
  run: Run<Admitted, Shape, SentFile>,
): Operation<Sent<Shape>, SentFile> {
  return { ...gated(gate, shape, run), method: "GET" };
}
