/** Milliseconds since 1970. */
export type Instant = number;
export type JsonText = string;
export type Flag = 0 | 1;
