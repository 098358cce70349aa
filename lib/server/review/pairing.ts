import { shuffle } from "es-toolkit";

type MayReview<Person> = (reviewer: Person, author: Person) => boolean;

/** Each author's reviewer. Whoever is left out is their own. */
type Reviewers<Person> = Map<Person, Person>;

const TRIES = 40;

function pairOff<Person>(people: Person[], mayReview: MayReview<Person>): Reviewers<Person> {
  const reviewers: Reviewers<Person> = new Map();
  const waiting = new Set(people);
  for (const person of waiting) {
    waiting.delete(person);
    for (const other of waiting) {
      if (!mayReview(person, other) || !mayReview(other, person)) continue;
      reviewers.set(person, other).set(other, person);
      waiting.delete(other);
      break;
    }
  }
  return reviewers;
}

/**
 * Finds the newcomer an author, whose reviewer moves on to another, until one takes an author who
 * has none. This is the shortest augmenting path of the assignment problem, where leaving somebody
 * out costs 1. So as few as possible are left out.
 */
function fitIn<Person>(
  newcomer: Person,
  people: Person[],
  reviewers: Reviewers<Person>,
  mayReview: MayReview<Person>,
): void {
  type Move = { reviewer: Person; author: Person; cost: number; after: Move | undefined };
  const cheapest = new Map<Person, Move>();
  const displaced: Omit<Move, "author">[] = [{ reviewer: newcomer, cost: 0, after: undefined }];
  let best: Move | undefined;
  for (const { reviewer, cost, after } of displaced) {
    for (const author of people) {
      const isLeftOut = author === reviewer;
      const move = { reviewer, author, cost: cost + Number(isLeftOut), after };
      if (move.cost >= (cheapest.get(author)?.cost ?? Infinity)) continue;
      if (!isLeftOut && !mayReview(reviewer, author)) continue;
      cheapest.set(author, move);
      const holder = reviewers.get(author);
      if (holder !== undefined)
        displaced.push({
          reviewer: holder,
          cost: move.cost - Number(holder === author),
          after: move,
        });
      else if (move.cost < (best?.cost ?? Infinity)) best = move;
    }
    if (best?.cost === 0) break;
  }
  for (let move = best; move; move = move.after) reviewers.set(move.author, move.reviewer);
}

function ringsIn<Person>(reviewers: Reviewers<Person>): Person[][] {
  const unplaced = new Set(reviewers.keys());
  const rings: Person[][] = [];
  for (const first of unplaced) {
    const ring: Person[] = [];
    for (let next = first; unplaced.delete(next); next = reviewers.get(next) as Person)
      ring.push(next);
    if (ring.length > 1) rings.push(ring.reverse());
  }
  return rings;
}

/**
 * Puts as many people as possible in groups, in which each reviews the next. They are pairs, with
 * one trio if their number is odd, unless who has met whom calls for larger rings.
 */
export function groupsOf<Person>(people: Person[], mayReview: MayReview<Person>): Person[][] {
  let best: Person[][] = [];
  // Every order places equally many people, and some do it with smaller groups.
  for (let tried = 0; tried < TRIES; tried += 1) {
    const order = shuffle(people);
    const reviewers = pairOff(order, mayReview);
    for (const person of order.filter((each) => !reviewers.has(each)))
      fitIn(person, order, reviewers, mayReview);
    const groups = ringsIn(reviewers);
    if (groups.length > best.length) best = groups;
    if (best.length === Math.floor(best.flat().length / 2)) break;
  }
  return best;
}

export function ringOf<Person>(group: Person[]): [reviewer: Person, author: Person][] {
  return group.map((reviewer, index) => [reviewer, group[(index + 1) % group.length] as Person]);
}
