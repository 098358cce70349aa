import { respondToEntry } from "@/lib/server/lti/launch/respond";
import { runningApp } from "@/lib/server/running";

const handle = (request: Request): Promise<Response> => respondToEntry(runningApp, request);

export { handle as GET };
