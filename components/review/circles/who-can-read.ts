export const WHO_CAN_READ =
  "Anyone who has the circle’s link can join it, and read its members’ names and shared tools. A review is read by its writer and the tool’s author. All of it is stored on this server, whose operator can read it.";
