import { unlinkCourse } from "../courses";
import { addEarlierWork } from "../earlier-work";
import { linkAccount } from "./accounts";
import { confirmLaunch } from "./enter";
import { linkClass, linkCopiedClass, linkNewClass } from "./set-up";

export const LAUNCH_OPERATIONS = {
  linkNewClass,
  linkCopiedClass,
  linkClass,
  unlinkCourse,
  linkAccount,
  confirmLaunch,
  addEarlierWork,
};
