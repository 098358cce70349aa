/** How often variants chose rightly, and whether they differ by more than chance. */
import { maxBy, meanBy, sumBy } from "es-toolkit";
import { count } from "../checker/wording";
import { signTest, wilson, type Interval } from "./statistics";

const SIGNIFICANCE = 0.05;

/** For each request, whether each answered trial of it was right. */
export type Marks = { name: string; byRequest: boolean[][] };

export type Accuracy = Interval & {
  name: string;
  share: number;
  right: number;
  answered: number;
  requests: number;
};

export type Comparison = {
  leader: string;
  other: string;
  /** The requests on which the leader did better, and worse. */
  wins: number;
  losses: number;
  p: number;
  isWithinNoise: boolean;
  /** The requests that were compared, and those that were left out for want of answers. */
  requests: number;
  leftOut: number;
  /** How many variants have answers, and so take part. */
  among: number;
};

const shareOf = (marks: boolean[]): number => meanBy(marks, Number);

/** A model mostly repeats itself, so the repeats of one request count as one observation. */
export function accuracyOf({ name, byRequest }: Marks): Accuracy {
  const tried = byRequest.filter((marks) => marks.length > 0);
  const share = tried.length > 0 ? meanBy(tried, shareOf) : 0;
  return {
    name,
    share,
    ...(tried.length > 0 ? wilson(share, tried.length) : { low: 0, high: 1 }),
    right: sumBy(tried.flat(), Number),
    answered: tried.flat().length,
    requests: tried.length,
  };
}

function compare(leader: Marks, other: Marks, among: number): Comparison {
  // A request that either has not answered gives NaN, which is neither a win nor a loss.
  const leads = leader.byRequest.map(
    (marks, at) => shareOf(marks) - shareOf(other.byRequest[at] ?? []),
  );
  const wins = leads.filter((lead) => lead > 0).length;
  const losses = leads.filter((lead) => lead < 0).length;
  const p = signTest(wins, losses);
  const isWithinNoise = p >= SIGNIFICANCE || wins <= losses;
  const leftOut = leads.filter(Number.isNaN).length;
  const requests = leads.length - leftOut;
  const names = { leader: leader.name, other: other.name };
  return { ...names, wins, losses, p, isWithinNoise, requests, leftOut, among };
}

/** The most accurate variant against each other one, request by request. */
export function comparisonsOf(variants: Marks[]): Comparison[] {
  const tried = variants.filter(({ byRequest }) => byRequest.flat().length > 0);
  const leader = maxBy(tried, (marks) => accuracyOf(marks).share);
  if (!leader) return [];
  return tried
    .filter((each) => each !== leader)
    .map((other) => compare(leader, other, tried.length));
}

export function describeComparison(comparison: Comparison): string {
  const { leader, other, wins, losses, p, isWithinNoise, requests, leftOut, among } = comparison;
  const all = among === 2 ? "both" : `all ${among} variants`;
  const shared = `the ${count(requests, "request")} that ${all} answered`;
  if (wins + losses === 0)
    return `“${leader}” and “${other}” did equally well on ${leftOut > 0 ? shared : "every request"}.`;
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(p < 0.1 ? 3 : 2)}`;
  const verdict = isWithinNoise ? "That is within the noise" : "That is more than noise";
  const scope = leftOut > 0 ? `On ${shared}, ` : "";
  return `${scope}“${leader}” did better than “${other}” on ${count(wins, "request")} and worse on ${losses}. ${verdict} (${chance}).`;
}
