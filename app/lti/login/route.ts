import { respondToLogin } from "@/lib/server/lti/launch/respond";
import { runningApp } from "@/lib/server/running";

const handle = (request: Request): Promise<Response> => respondToLogin(runningApp, request);

export { handle as GET, handle as POST };
