import { normalise } from "../prose/normalise";
import { memoized, stemOf } from "../prose/words";

/** Forms whose root no stemmer can find, each after its root. */
const IRREGULAR = `pay paid payment payments|send sent|find found|buy bought|sell sold|hold held|keep kept
  |leave left|make made|take took taken|give gave given|get got gotten|write wrote written|choose chose chosen
  |freeze froze frozen|begin began begun|tell told|say said|lend lent|bring brought|lose lost|speak spoke spoken
  |strike struck|withdraw withdrew withdrawn|throw threw thrown|hide hid hidden|see saw seen|know knew known|come came|go goes went gone
  |add adding added|repay repaid|reimburse reimbursement|person people|child children|renew renewal renewals|remove removal|deliver delivery deliveries|modify modification
  |extend extension extensions|convert conversion conversions|suspend suspension|subscribe subscription|create creation|ship shipment shipments|status statuses`;

const ROOT_OF_FORM = new Map(
  IRREGULAR.split("|").flatMap((line) => {
    const [root = "", ...forms] = line.trim().split(" ");
    return forms.map((form) => [form, root] as const);
  }),
);

/** The stemmer would take these for other words: "one" for "on", "news" for "new". */
const NOT_INFLECTED = new Set(
  "one us its it's that's what's evening news outing goods personal belonging listing listings".split(
    " ",
  ),
);

/** What the forms of a word share: "books", "booked" and "booking" give one root. */
export const rootOf = memoized((word): string => {
  if (NOT_INFLECTED.has(word)) return `${word}.`;
  const plain = word.replace(/'s$/, "");
  return stemOf(ROOT_OF_FORM.get(plain) ?? plain);
});

/** `c++`, `1,000` and `user's` are one word each. */
export const WORD = /\d+(?:[,.:]\d+)+|[\p{L}\d]+(?:'\p{L}+|\+\+|#)?/gu;

/** A brief's own words are asked for with every answer. */
const rememberedRoots = memoized((text) => (normalise(text).match(WORD) ?? []).map(rootOf), 1000);

/** The roots of a text or a name, in order. */
export const rootsOf = (text: string): string[] => [...rememberedRoots(text)];

/** Whether the words of a phrase stand together in a text, whatever their case or inflection. */
export function hasPhrase(text: string, phrase: string): boolean {
  const wanted = rootsOf(phrase).join(" ");
  return wanted !== "" && ` ${rootsOf(text).join(" ")} `.includes(` ${wanted} `);
}
