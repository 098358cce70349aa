import { canvasConfiguration } from "@/lib/server/lti/registration/tool";
import { runningApp } from "@/lib/server/running";
import { visitFrom } from "@/lib/server/visit";

export async function GET({ headers }: Request): Promise<Response> {
  const { base } = await visitFrom(await runningApp(), headers);
  return Response.json(canvasConfiguration(base), { headers: { "Cache-Control": "no-store" } });
}
