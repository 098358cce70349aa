import type { ReactNode } from "react";
import { Link } from "@/components/ui/Link";
import { Page } from "@/components/ui/Page";

export default function NotFound(): ReactNode {
  return (
    <Page
      title="Nothing here for you"
      lead="It may have been deleted, you may have been removed from it, or this browser may be signed in as somebody else."
    >
      <p>
        <Link className="button primary" href="/class">
          See your classes
        </Link>
      </p>
    </Page>
  );
}
