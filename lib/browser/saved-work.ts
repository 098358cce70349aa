/** The workbench's and the lab's work, which belongs to a person and not to one of their classes. */
import * as z from "zod/mini";
import type { RecordOf, WorkType } from "../progress/records";
import { signedInTo } from "./members";
import { migrateSavedWork } from "./migrate";
import { openSession } from "./session";
import type { Store } from "./store";
import { NO_CLASS } from "./tab";

export type Saved<Work> = Omit<RecordOf<WorkType>, "work"> & { work: Work };

/**
 * It lists what was saved outside any class too. A student who changes such a piece gets their own
 * copy, which hides the first until they sign out.
 */
export class SavedWork<Work> {
  constructor(
    readonly type: WorkType,
    private readonly shape: z.ZodMiniType<Work>,
    /** Where new work goes. */
    readonly store: Store,
    private readonly stores: Store[],
  ) {}

  /** Nothing for what a later version wrote, which is left as it is. */
  get(id: string): Saved<Work> | undefined {
    const record = this.holderOf(id)?.get(this.type, id);
    const work = record && z.safeParse(this.shape, record.work).data;
    return record && work && { ...record, work };
  }

  /** Newest first. */
  list(): Saved<Work>[] {
    const ids = new Set(this.stores.flatMap((store) => store.list(this.type).map(({ id }) => id)));
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.at - a.at);
  }

  /** The record as it is stored, without reading the work. */
  recordOf(id: string): RecordOf<WorkType> | undefined {
    return this.holderOf(id)?.get(this.type, id);
  }

  save(id: string, work: Work): void {
    const holder = this.holderOf(id);
    (holder && holder.owner !== NO_CLASS ? holder : this.store).save({ type: this.type, id, work });
  }

  async remove(ids: string[]): Promise<void> {
    for (const store of this.stores)
      await store.remove(ids.flatMap((id) => store.get(this.type, id) ?? []));
  }

  private holderOf(id: string): Store | undefined {
    return this.stores.find((store) => store.get(this.type, id));
  }
}

export async function openSavedWork<Work>(
  type: WorkType,
  shape: z.ZodMiniType<Work>,
): Promise<SavedWork<Work>> {
  const { tab, browser, store } = await openSession();
  const owners = [...signedInTo(browser).map(({ owner }) => owner), NO_CLASS];
  const stores = await Promise.all(owners.map((owner) => tab.storeOf(owner)));
  await Promise.all(stores.map((each) => each.load([type])));
  await migrateSavedWork(await tab.storeOf(NO_CLASS), type);
  return new SavedWork(type, shape, store, stores);
}
