export const WHO_CAN_READ =
  "Anyone who has the circle’s link can join it, and read its members’ names and shared tools. A review is read by its writer and the tool’s author. The creator can replace a member’s personal link, which signs the member out and lets whoever opens it act as them. All of it is stored on this server, whose operator can read it.";

export const expiryInWords = (days: number): string =>
  `A circle is deleted when no member has opened it for ${days} days.`;
