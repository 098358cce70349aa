import { deleteCircle, openCircle, removeFromCircle, setCircleOpen } from "./circles/circles";
import { reviewPulse } from "./given";
import { exportExchange } from "./markdown";
import {
  assignReview,
  overridePeerScore,
  pairNow,
  restorePeerScore,
  setReviewHidden,
} from "./oversight";
import { reportReview, respondToPoint } from "./responding";
import { saveWorkingCopy, shareVersion } from "./sharing";
import { saveReview, skipReview, submitReview, takeReview } from "./writing";

export const REVIEW_OPERATIONS = {
  saveWorkingCopy,
  shareVersion,
  saveReview,
  skipReview,
  submitReview,
  takeReview,
  reportReview,
  respondToPoint,
  reviewPulse,
  exportExchange,

  assignReview,
  overridePeerScore,
  pairNow,
  restorePeerScore,
  setReviewHidden,

  deleteCircle,
  openCircle,
  removeFromCircle,
  setCircleOpen,
};
