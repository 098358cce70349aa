import { openedLinkCookie } from "@/lib/server/accounts/cookies";
import { idOrNone } from "@/lib/server/fields";

/** Moves the token to a cookie, so that the address in the browser's history lets nobody in. */
export async function GET(
  _: Request,
  { params }: { params: Promise<{ token: string }> },
): Promise<Response> {
  const token = idOrNone((await params).token) || "damaged";
  return new Response(null, {
    status: 303,
    headers: {
      Location: "/me",
      "Set-Cookie": openedLinkCookie(token),
      "Cache-Control": "no-store",
    },
  });
}
