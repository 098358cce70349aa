import { respondToLaunch } from "@/lib/server/lti/launch/respond";
import { runningApp } from "@/lib/server/running";

const handle = (request: Request): Promise<Response> => respondToLaunch(runningApp, request);

export { handle as GET, handle as POST };
