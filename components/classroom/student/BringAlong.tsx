import { useEffect, useState, type ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { call } from "@/lib/classroom/call";
import { earlierSelvesOf, moveWork } from "@/lib/classroom/membership";
import { progress, type Member } from "@/lib/progress/browser";
import { NO_CLASS } from "@/lib/progress/store";
import { exercisesIn } from "@/lib/progress/transfer";
import { useRecord } from "../../progress/useProgress";

/** Offers work from outside any class, or else that of `from`. */
function Offer({ from }: { from?: Member }): ReactNode {
  const [store] = useState(() => progress().of(from?.owner ?? NO_CLASS));
  const setting = from ? `work-seen/${from.owner}` : "outside-work-seen";
  const answeredAt = Number(useRecord("setting", setting)?.value ?? 0);
  const records = store.all();
  const latest = records.findLast((record) => exercisesIn([record]).length > 0)?.at ?? 0;
  if (latest <= answeredAt) return null;

  function answer(isMine: boolean): void {
    store.reload(null);
    if (isMine) moveWork(store, progress());
    progress().save({ type: "setting", id: setting, value: String(latest) });
  }

  const source = from ? `that ${from.name} did in ${from.className}` : "from outside the class";
  return (
    <section className="card stack">
      <h2>Is this work yours?</h2>
      <p>
        This browser holds work on {count(exercisesIn(records).length, "exercise")} {source}, last
        touched on {new Date(latest).toLocaleDateString("en-GB", { dateStyle: "long" })}.{" "}
        {from && "The server no longer has it. "}
        If you bring it along, your instructor sees it and it counts towards your marks.
      </p>
      <div className="row">
        <button className="button primary" onClick={() => answer(true)}>
          It is mine, bring it along
        </button>
        <button className="button" onClick={() => answer(false)}>
          Leave it
        </button>
      </div>
    </section>
  );
}

/** Work that a link can still open waits for that link, and is offered to nobody else. */
function useOrphans(member: Member): Member[] {
  const [orphans, setOrphans] = useState<Member[]>([]);
  useEffect(() => {
    const earlier = earlierSelvesOf(localStorage, member);
    if (earlier.length === 0) return;
    call("goneOwners", { classId: member.classId, owners: earlier.map(({ owner }) => owner) }).then(
      ({ gone }) => setOrphans(earlier.filter(({ owner }) => gone.includes(owner))),
      // The work stays where it is, and is offered at the next visit.
      () => undefined,
    );
  }, [member]);
  return orphans;
}

export function BringAlong({ member }: { member: Member }): ReactNode {
  return (
    <>
      <Offer />
      {useOrphans(member).map((from) => (
        <Offer key={from.owner} from={from} />
      ))}
    </>
  );
}
