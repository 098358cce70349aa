import { listed, Phrases } from "./phrases";
import { rootsOf } from "./roots";

/** The words that give a sentence its shape, whatever the tool is about. Any inflection counts. */
const CUE_WORDS = {
  negation: `not, no, never, nor, neither, nothing, unable, unsupported, impossible, incapable, refuse to, fail to, pretend to`,
  /** It denies what follows, and says nothing of using the tool. */
  lack: `without, no longer, not yet, before, until`,
  refusal: `avoid, skip, wrong, unsuitable, unsuited, keep it away, stay out, inappropriate, useless, steer clear, stay away, keep away,
    hold off, refrain, out of scope, outside its, outside the scope, outside this, off limits, exclude, except, forbidden, leave it alone,
    leave this alone, leave this tool alone, keep it away from, no good, bad for, bad fit, poor fit, ought not, beyond it, contraindicated, bypass, unused, exclusion`,
  /** A negation that rules nothing out. */
  idiom: `nothing but, not only, not just, no matter, or not, not hesitate, not forget, not worry, never hesitate, never have to`,
  redirection: `instead, elsewhere, somewhere else, separately, belong, another tool, other tool, separate tool,
    different tool, own tool,  dedicated tool, another function, other function, job for, matter for`,
  contrast: `instead of, rather than, as opposed to, unlike`,
  turn: `but, though, although, whereas, however, otherwise, unless`,
  /** What follows is a reason or a concession, and not the point of the sentence. */
  aside: `because, since, even if, even when, even though, so that`,
  condition: `when, whenever, if, once, any time, anytime, every time, each time, as soon as, the moment,
    in case, in the case, after, where, wherever, should the, should a, situation, occasion`,
  relative: `that, which, who, whose, what`,
  /** It tells the model to pick the tool, or says what the tool suits. */
  use: `use, utilize, utilise, call, invoke, reach for, turn to, go for, go with, pick, choose, select, trigger, run,
    employ, apply, applicable, suitable, scenario, do so, do this, go ahead, with this, need this, need it, use case, prefer, belong here, routed here, indicated, meant, intended, designed, suit, fit, appropriate, relevant, handy, helpful, ideal, perfect,
    good for, good when, great, best, right, needed, is for, it's for, it's there for, serve, cue, signal, purpose,
    ask me, the one, the tool for, the tool to, come into play, come in, typical, go to, the right, correct tool, ask for me, land here`,
  person: `user, someone, somebody, anyone, anybody, person, they, he, she, customer, client, member, caller,
    owner, guest, staff, employee, manager, colleague, student, patient, parent, friend, team, host, contact, family, conversation, who, they're, they've`,
  wish: `ask, want, wish, would like, they'd like, say, tell, mention, request, need, intend, intent, intention, agree,
    confirm, decide, settle, describe, hope, trying to, looking to, ready, instruct, demand, told, talk, speak, report`,
  request: `request, phrase, utterance, question, things like, message like, messages such as, command, intent`,
  result: `return, output, respond, response, reply, result, yield, answer, emit, echo, payload, outcome, resolve to,
    give back, send back, hand back, pass back, come back, get back, back comes, report back, spit out, come out,
    you get, you'll get, you will get, you receive, you'll receive, you will receive, in exchange, on success, end up`,
  /** It may tell of a result, if what follows is one. */
  giving: `give, provide, report, tell, show, produce, deliver, supply, hand, receive, get, expect, list, confirm,
    acknowledge, inform, back, afterwards, success, out, obtain, notify, contain, include`,
  /** What a call of any tool may give. */
  receipt: `id, identifier, identificator, uuid, uid, etag, link, permalink, href, url, uri, web address, confirmation, confirmation number, reference, ref,
    receipt, status, boolean, flag, true, ok, whether, json, acknowledgement, error`,
  restriction: `only, solely, exclusively, strictly, just, merely`,
  determiner: `a, an, the, their, his, her, my, your, our, its, this, that, these, those, each, every, any, some, one,
    another, of, no, which, whose`,
  auxiliary: `is, are, was, were, be, been, being, do, does, did, has, have, had, will, would, shall, should, can,
    could, may, must, it's, that's, what's, they've, they're`,
} as const;

export type Cue = keyof typeof CUE_WORDS;

export const CUES = new Phrases<Set<Cue>>(() => new Set());
for (const [cue, words] of Object.entries(CUE_WORDS)) {
  for (const phrase of listed(words)) CUES.entry(rootsOf(phrase)).add(cue as Cue);
}

const CUE_FORMS = new Set(Object.values(CUE_WORDS).flatMap((words) => words.split(/\W+/)));

/** "Responsible" has the root of "response", and "conversion" that of "conversation". Neither is that word. */
export const onlyLooksLikeCue = (word: string): boolean =>
  /(?:[st]ion|ery|erie|ible|ibility|ant|ity)s?$/.test(word) &&
  !CUE_FORMS.has(word) &&
  !CUE_FORMS.has(word.replace(/s$/, ""));

/** The words on which a reading turns, so that a slip in one can be mended. */
export const CUE_SPELLINGS = [
  CUE_WORDS.result,
  CUE_WORDS.receipt,
  CUE_WORDS.redirection,
  CUE_WORDS.condition,
  CUE_WORDS.wish,
].flatMap((words) => words.split(/\W+/));

/** Words that are at home in any world. They say something, but not what it is about. */
export const EVERYDAY = new Set(
  rootsOf(`time date day hour minute week month year today tomorrow tonight now later soon earlier early next last past
    future upcoming morning afternoon evening night monday tuesday wednesday thursday friday saturday sunday first second
    new old existing already yet still again single full whole part multiple several many much few less both two three own
    same current exact particular clear explicit plain simple short long small large final main default real total
    number amount count name code key text message note list record object entry item summary type kind copy flag
    system service server app api database account assistant model agent bot program operation action job task step
    successful fail failure problem warning work done finish complete immediately directly automatically permanent
    right away straight along together plus including via through per between after before during within over
    know see look like way well kindly help let allow able possible sure try keep go come take put thing
    nobody everything everyone too either none match found point reason why how else etc signed authenticated unique
    four five six seven eight nine ten twenty thirty noon am pm moment happen upon assign generate resource
    always ever never down around enough him inside mere vague definite concrete likely`),
);

/** What the tools of tutorials are about. Their sentences stay behind when a definition is copied. */
export const STOCK_SUBJECTS = new Set(
  rootsOf(
    "weather forecast temperature humidity recipe pizza stock currency flight password song translate",
  ),
);
