/**
 * Puts people in pairs, in the order given, with one trio if their number is odd. Within a group
 * each reviews the next. Whoever has met everybody who is left is in no group.
 */
export function groupsOf<Person>(
  people: Person[],
  mayReview: (reviewer: Person, author: Person) => boolean,
): Person[][] {
  const works = (group: Person[]): boolean =>
    ringOf(group).every(([reviewer, author]) => mayReview(reviewer, author));
  const groups: Person[][] = [];
  const waiting = [...people];
  const alone: Person[] = [];
  for (let first = waiting.shift(); first !== undefined; first = waiting.shift()) {
    const seeker = first;
    const index = waiting.findIndex((other) => works([seeker, other]));
    if (index < 0) alone.push(seeker);
    else groups.push([seeker, ...waiting.splice(index, 1)]);
  }

  // Two who have met already can each take half of a pair that has been made.
  while (alone.length >= 2) {
    const [one, other] = alone.slice(-2) as [Person, Person];
    const swapped = groups
      .flatMap((pair, index) =>
        [pair, pair.toReversed()].map(([a, b]) => ({
          index,
          pairs: [
            [one, a],
            [other, b],
          ] as Person[][],
        })),
      )
      .find(({ pairs }) => pairs.every(works));
    if (!swapped) break;
    groups.splice(swapped.index, 1, ...swapped.pairs);
    alone.length -= 2;
  }
  for (const person of alone)
    groups.findLast((group) => group.length === 2 && works([...group, person]))?.push(person);
  return groups;
}

export function ringOf<Person>(group: Person[]): [reviewer: Person, author: Person][] {
  return group.map((reviewer, index) => [reviewer, group[(index + 1) % group.length] as Person]);
}
