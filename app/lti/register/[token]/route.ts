import { respondToRegistration } from "@/lib/server/lti/registration/respond";
import { runningApp } from "@/lib/server/running";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ token: string }> },
): Promise<Response> {
  return respondToRegistration(runningApp, (await params).token, request);
}
