/** What a tool's name says that it does, roughly enough that synonyms count as one. */
import { spaced, stemOf, stemsOf } from "../checker/prose/words";

const VERBS = {
  read: "get list search find fetch show read lookup query check view retrieve describe",
  create: "create add insert make book schedule place submit send post invite",
  update: "update edit change modify patch move rename reschedule",
  delete: "delete remove cancel refund revoke drop clear erase destroy archive",
  allow: "enable start resume lock approve accept grant subscribe assign",
  forbid: "disable stop pause close unlock reject decline deny unsubscribe unassign",
};

const ACTION_OF = new Map(
  Object.entries(VERBS).flatMap(([action, verbs]) =>
    verbs.split(" ").map((verb) => [stemOf(verb), action]),
  ),
);

export function actionsIn(name: string): string[] {
  return stemsOf(spaced(name)).flatMap((stem) => ACTION_OF.get(stem) ?? []);
}

/** `get_order` and `fetchOrders` have the same terms. */
export function termsIn(name: string): string[] {
  return stemsOf(spaced(name)).map((stem) => ACTION_OF.get(stem) ?? stem);
}
