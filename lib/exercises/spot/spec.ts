import { z } from "zod";
import { ids } from "../answers";
import { baseOf, id, listWithIds, prose, type Format } from "../base-spec";

const place = z.strictObject({
  id,
  /** Text that occurs once in the definition, on one line. */
  quote: prose,
  /** What a learner who missed it is told. Only weak places have one. */
  clue: prose.optional(),
  weak: z.boolean().default(false),
  why: prose,
});

const spotSpec = z
  .strictObject({ ...baseOf("spot", ids), definition: prose, places: listWithIds(place, 4) })
  .superRefine(({ definition, places }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: "custom", path: ["places", ...path], message });
    let end = 0;
    places.forEach(({ quote, weak, clue }, index) => {
      const start = definition.indexOf(quote);
      if (definition.split(quote).length !== 2 || quote.includes("\n")) {
        refuse([index, "quote"], "must occur exactly once in the definition, on one line");
      } else if (start < end) refuse([index, "quote"], "must come after the place before it");
      if (weak && !clue) refuse([index, "clue"], "is needed for a weak place");
      end = start + quote.length;
    });
    if (new Set(places.map(({ weak }) => weak)).size < 2)
      refuse([], "needs both weak and sound places");
  })
  .transform((spec) => ({
    ...spec,
    starter: [] as string[],
    solution: spec.places.filter(({ weak }) => weak).map((each) => each.id),
  }));

export type SpotExercise = z.output<typeof spotSpec>;

export const spotFormat: Format<SpotExercise> = {
  spec: spotSpec,
  gradingData: ({ places }) => places.map(({ id, weak }) => [id, weak]),
};
