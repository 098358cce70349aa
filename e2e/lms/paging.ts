import type { Call } from "./http";
import type { School } from "./school";

/** One page of a list, and the `Link` header that leads to the others. */
export function pageOf<Item>(school: School, { url }: Call, all: Item[]) {
  const size = Math.min(
    Number(url.searchParams.get("limit")) || Infinity,
    school.settings.pageSize,
  );
  const page = Number(url.searchParams.get("page") ?? 1);
  const last = Math.max(1, Math.ceil(all.length / size));
  const pages = { current: page, ...(page < last && { next: page + 1 }), first: 1, last };
  const links = Object.entries(pages).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", String(number));
    return `<${target}>; rel="${relation}"`;
  });
  return { items: all.slice((page - 1) * size, page * size), headers: { link: links.join(",") } };
}
