export const RULING_BUTTONS = [
  { label: "Count as right", name: "status", value: "pass" },
  { label: "Count as wrong", name: "status", value: "fail" },
];
