import { chunk } from "es-toolkit";

/** Both databases limit the parameters of one statement. No rows give no batch. */
export const batchesOf = <Item>(items: Item[]): Item[][] => chunk(items, 500);
