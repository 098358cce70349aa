const QUOTED =
  /"[^"\n]*"|“[^”\n]*”|`[^`\n]*`|(?<![\w])['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w))*['’](?!\w)|\([^()\n]*\)/g;
const BOUNDARY = /[.!?…]+["”'’)*]*\s+|。\s*|(?<=[a-z]{2})[.!?](?=[A-Z][a-z]+ )|(?<!\s)\s*\n\s*/g;

const NEVER_ENDS =
  /(?:\b(?:e\.? ?g|i\.? ?e|z\. ?b|p\. ?ex|f\.ex|ex|vs|cf|dr|mr|mrs|ms|prof|st|approx|incl|excl|esp|resp|viz|ca|v)|(?:^|\n)\s*\d)$/i;
const MAY_END =
  /\b(?:(?:[a-z]\.)+[a-z]|et al|etc|mins?|hrs?|max|no|appt|mtg|dept|cal|ref|jan|feb|mar|apr|aug|sept?|oct|nov|dec|mon|tues?|wed|thu(?:rs)?|fri|sat|sun|inc|ltd)$|\.\.$/i;
const PROPER_NOUN =
  /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[A-Z]{1,3}T|UTC|Eastern|Pacific|Central)\b/;
const OPENS_ITEM = /^(?:[-*•]\s|\d[.)]\s|[A-Z][\w' -]{1,24}:)/;
/** The items under "Do not use it for:" complete that sentence, and mean something else without it. */
const LEADS_INTO_LIST =
  /\b(?:when|if|for|to|use|not|returns?|outputs?)\**:\**[ \t\r]*\n\s*(?:[-*•]|1[.)])\s/i;
const OPENS_PLAIN_ITEM = /^(?:[-*•]|\d[.)])\s(?![\w'* -]{1,24}:)/;
const LEAVES_OPEN = /(?:[,:;]|\b(?:a|an|the|and|or|of|to|for|in|on|with|its|their|new))$/;

/** Hides the punctuation inside quotations and brackets, except where they close a sentence. */
function maskQuotations(text: string): string {
  return text.replace(QUOTED, (quoted: string, offset: number) => {
    const closesSentence = /^\s+[A-Z]/.test(
      text.slice(offset + quoted.length, offset + quoted.length + 3),
    );
    return quoted.replace(closesSentence ? /[.!?…](?!.$)/g : /[.!?…]/g, "_");
  });
}

function endsSentence(before: string, boundary: string, after: string): boolean {
  if (/^\s/.test(boundary)) {
    const isHeading = before.endsWith(":");
    const startsAnew = /^[A-Z][a-z]/.test(after) && !LEAVES_OPEN.test(before);
    return !isHeading && (OPENS_ITEM.test(after) || startsAnew || /\n\s*\n/.test(boundary));
  }
  if (/^[!?。]/.test(boundary)) return true;
  if (NEVER_ENDS.test(before)) return false;
  const isAmbiguous = MAY_END.test(before) || /^(?:\.\.|…)/.test(boundary);
  return !isAmbiguous || (/^[A-Z]/.test(after) && !PROPER_NOUN.test(after));
}

/**
 * Intl.Segmenter is not used: it breaks after "Dr.", and never before a sentence that starts in
 * lower case, which is how many people type.
 */
export function sentencesOf(text: string): string[] {
  const masked = maskQuotations(text);
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: boundary, index } of masked.matchAll(BOUNDARY)) {
    const end = index + boundary.length;
    const before = masked.slice(Math.max(start, index - 40), index);
    const after = masked.slice(end, end + 40);
    const isInList =
      OPENS_PLAIN_ITEM.test(after) &&
      LEADS_INTO_LIST.test(masked.slice(start, Math.min(index, start + 120)));
    if (isInList || !endsSentence(before, boundary, after)) continue;
    sentences.push(text.slice(start, end));
    start = end;
  }
  return [...sentences, text.slice(start)]
    .map((sentence) => sentence.replace(/\s+/g, " ").trim())
    .filter((sentence) => /\p{L}/u.test(sentence));
}
