export const withoutAccents = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "");

/** The words of a name, whatever their order, case and accents. */
export function wordsOf(name: string): string[] {
  const plain = withoutAccents(name).toLowerCase().replace(/['’]/g, "");
  return plain
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .sort();
}

/** A name with no letters is only itself. */
const keyOf = (name: string): string => wordsOf(name).join(" ") || name;

export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

function shortens(short: string, full: string): boolean {
  const [words, whole] = [wordsOf(short), wordsOf(full)];
  const fits = (word: string): boolean =>
    whole.some((each) => each === word || (word.length === 1 && each.startsWith(word)));
  return words.some((word) => whole.includes(word)) && words.every(fits);
}

/** One may also leave out a part of the other, or give its initial. */
export const mayBeSameName = (a: string, b: string): boolean =>
  isSameName(a, b) || shortens(a, b) || shortens(b, a);
