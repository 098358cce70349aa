/** The second step of a launch, in which the LMS posts its token. Nobody is signed in yet. */
import type { Visit } from "../../visit";
import { admitsDeployment } from "../deployments";
import { platformWithId } from "../platforms";
import { hasCourseRole, roleIn } from "../roles";
import { messageIn } from "./claims";
import { pickWithoutCookie } from "./enter";
import { fail, TRY_AGAIN } from "./failure";
import type { Launch } from "./launch";
import { refuseOtherTarget } from "./login";
import { endLaunchesOfOthers, keepLaunch, spendNonce } from "./pending";
import { endPost } from "./posts";
import { loginOf, type Login } from "./state";
import { hasSwitchedRole } from "./switched-role";
import { verifiedClaims } from "./token";

function loginBehind(visit: Visit, state: string | undefined): Login {
  return (
    loginOf(visit, state ?? "") ??
    fail(
      "The launch’s state matches no login in this browser. It has expired or was begun elsewhere, or a cookie was blocked.",
      401,
      `${TRY_AGAIN} If it happens again, allow cookies for this site, or ask your instructor to make the link open in a new window.`,
    )
  );
}

async function verifiedLaunch(visit: Visit, login: Login, token: string): Promise<Launch> {
  const { db } = visit;
  const platform =
    (await platformWithId(db, login.platformId)) ??
    fail("The launch is from an LMS that is not registered here.", 401);
  const claims = await verifiedClaims(platform, token);
  if (claims.nonce !== login.nonce)
    fail("The launch’s nonce is not the one that its login was given.", 401, TRY_AGAIN);
  const { roles, ...message } = messageIn(claims);
  refuseOtherTarget(visit, message.targetLinkUri);
  const { deploymentId, context } = message;
  if (!(await admitsDeployment(db, platform, deploymentId, context.title)))
    fail(
      `The launch is from the deployment ${deploymentId}, which is not approved here.`,
      403,
      "Ask this server’s administrator to approve it on the page /admin. Then open Toolwright again.",
    );
  await spendNonce(db, login.nonce);

  const role = roleIn(roles);
  if (role) {
    const launch = { ...message, platform, role };
    return (await hasSwitchedRole(visit, launch)) ? { ...launch, role: "test-student" } : launch;
  }
  // An LMS may send no role at all once a course has ended, which demotes nobody.
  if (hasCourseRole(roles)) await endPost(db, { ...message, platform });
  return fail(
    "Your role in this course is not instructor, teaching assistant or student.",
    403,
    "Observers, designers and administrators cannot open a class. If you need to, ask to be given one of those roles in the course.",
  );
}

/**
 * Gives the path to go on to. The LMS's POST is from another site and comes without the cookie of
 * whoever is signed in, so the launch is finished by the GET that follows.
 */
export async function receiveLaunch(visit: Visit, sent: Record<string, string>): Promise<string> {
  const { id_token: token, state, error, error_description: description } = sent;
  if (error) {
    const words = [error, description].filter(Boolean).join(": ").slice(0, 500);
    fail(`The LMS refused the launch. It said: ${words}`, 401, TRY_AGAIN);
  }
  if (!token)
    fail(
      "The launch is unsigned: it has no id_token.",
      400,
      "Open Toolwright from your course. If you just did, the LMS may be set up for LTI 1.1, and Toolwright needs LTI 1.3.",
    );
  const login = loginBehind(visit, state);
  const launch = await verifiedLaunch(visit, login, token);
  if (launch.deepLinkingSettings && launch.role !== "instructor")
    fail(
      "Only instructors can add assignments.",
      403,
      "Ask an instructor of this course to add them.",
    );
  if (!login.hasCookie) return pickWithoutCookie(visit, launch);
  await endLaunchesOfOthers(visit, launch);
  await keepLaunch(visit.db, login.nonce, launch);
  return `/lti/enter/${login.state}`;
}
