import type { ReactNode } from "react";
import type { Paging } from "@/lib/server/classes/paging";
import { Link } from "../ui/Link";

export function Search({ query }: Pick<Paging, "query">): ReactNode {
  return (
    <form className="row search" role="search">
      <span className="field">
        <input
          type="search"
          name="q"
          aria-label="Name, email or id"
          placeholder="Name, email or id"
          defaultValue={query}
        />
      </span>
      <button className="button">Find</button>
    </form>
  );
}

export function Pages({ query, page, pages }: Paging): ReactNode {
  if (pages < 2) return null;
  const to = (other: number): string =>
    `?${new URLSearchParams({ q: query, page: String(other) })}`;
  return (
    <nav className="links" aria-label="Pages">
      {page > 1 && <Link href={to(page - 1)}>Previous</Link>}
      <span>
        Page {page} of {pages}
      </span>
      {page < pages && <Link href={to(page + 1)}>Next</Link>}
    </nav>
  );
}
