import {
  deleteCircle,
  openCircle,
  reissueMemberLink,
  removeFromCircle,
  setCircleOpen,
} from "./circles/circles";
import { exportExchange } from "./markdown";
import { assignReview, overridePeerScore, restorePeerScore, setReviewHidden } from "./oversight";
import { pairNow } from "./pair-now";
import { overviewPulse, reviewPulse } from "./pulse";
import { reportReview, respondToPoint } from "./responding";
import { shareVersion } from "./sharing";
import { skipReview, submitReview, takeReview } from "./writing";

export const REVIEW_OPERATIONS = {
  shareVersion,
  skipReview,
  submitReview,
  takeReview,
  reportReview,
  respondToPoint,
  reviewPulse,
  exportExchange,

  assignReview,
  overridePeerScore,
  overviewPulse,
  pairNow,
  restorePeerScore,
  setReviewHidden,

  deleteCircle,
  openCircle,
  reissueMemberLink,
  removeFromCircle,
  setCircleOpen,
};
