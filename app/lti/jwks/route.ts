import { publicKeySet } from "@/lib/server/lti/keys";
import { runningApp } from "@/lib/server/running";

/** No cache may keep it, so that a withdrawn key is gone at once. */
export async function GET(): Promise<Response> {
  const headers = { "Cache-Control": "no-store" };
  try {
    return Response.json(await publicKeySet((await runningApp()).db), { headers });
  } catch (error) {
    console.error(error);
    return Response.json({ error: "The keys cannot be read just now." }, { status: 503, headers });
  }
}
