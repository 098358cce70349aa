import type { Metadata } from "next";
import { guarded, type Address } from "@/app/(classes)/guarded";
import { Picker, PickerRefused } from "@/components/lti/Picker";
import { anyone } from "@/lib/server/authority";
import { choicesFor } from "@/lib/server/lti/links/picker";
import { holderOf } from "@/lib/server/lti/links/tickets";
import { Refusal } from "@/lib/server/refusal";

export const metadata: Metadata = { title: "Add to your course" };

export default guarded(anyone, async (visit, { token }: Address<"token">) => {
  const picking = await holderOf(visit, token).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  if (picking instanceof Refusal) return <PickerRefused reason={picking.message} />;
  return <Picker token={token} {...await choicesFor(picking)} />;
});
