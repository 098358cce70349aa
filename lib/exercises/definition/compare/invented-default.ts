import { hasPhrase } from "../../../checker/meaning/roots";
import { normalise } from "../../../checker/prose/normalise";
import { sentencesOf } from "../../../checker/prose/sentences";
import { WHEN_ABSENT } from "../../../checker/prose/stated-default";
import { anyOf, contentStems, pattern } from "../../../checker/prose/words";
import type { Parameter } from "../../../checker/schema/parameters";

const ONE_WORD_DEFAULT = pattern`^["']?([a-z_]+)["']? ${WHEN_ABSENT}\.?$`;
/** "Ignored if null" and "Ask if missing" name no value. */
const NO_VALUE = anyOf("\\w{2,}ed, ask, skip, omit, fine, ok, okay, null, none, nothing");

/** The word in "Pink if omitted", where the description names no member of the enum at all. */
export function inventedDefault(description: string, { choices }: Parameter): string | undefined {
  const isNamed = (choice: unknown): boolean =>
    typeof choice === "string" && hasPhrase(description, choice);
  if (!choices || choices.some(isNamed)) return undefined;
  return sentencesOf(description)
    .flatMap((sentence) => ONE_WORD_DEFAULT.exec(normalise(sentence))?.[1] ?? [])
    .find((word) => contentStems(word).length > 0 && !NO_VALUE.test(word));
}
