import { respond } from "@/lib/server/api/respond";
import { runningApp } from "@/lib/server/running";

async function handle(
  request: Request,
  { params }: { params: Promise<{ operation: string }> },
): Promise<Response> {
  return respond(runningApp, (await params).operation, request);
}

export { handle as GET, handle as POST };
