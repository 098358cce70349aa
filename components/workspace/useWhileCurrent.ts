import { useState } from "react";

/** The last value that was current. The editor moves its marks along with what is typed meanwhile. */
export function useWhileCurrent<Value>(value: Value, isCurrent: boolean): Value {
  const [last, setLast] = useState(value);
  if (isCurrent && value !== last) setLast(value);
  return isCurrent ? value : last;
}
