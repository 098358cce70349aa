/** What an assignment's review starts from. */
export const DEFAULT_TERMS = {
  toGive: 2,
  toGet: 2,
  reviewDays: 3,
  isAnonymous: true,
  hasPractice: false,
  automaticWeight: 50,
  peerWeight: 20,
  givingWeight: 30,
};
