/** How a line of the verdict and its place in the answer lead to each other. */
import { createContext, useContext, useImperativeHandle, type RefObject } from "react";
import type { Check } from "@/lib/exercises/result";

export type ShowPlace = (check: Check) => void;

type Links = {
  /** Set by whichever view of the answer is open. */
  showPlace: RefObject<ShowPlace | null>;
  showLine: (checkId: string) => void;
};

/** Nothing, outside a workspace. */
export const LinksContext = createContext<Links | undefined>(undefined);

export const hasPlace = ({ status, pointer, line }: Check): boolean =>
  status !== "pass" && (pointer ?? line) !== undefined;

/** For a view of the answer. Gives the way back to the verdict. */
export function useLinks(showPlace: ShowPlace): Links["showLine"] | undefined {
  const links = useContext(LinksContext);
  useImperativeHandle(links?.showPlace, () => showPlace);
  return links?.showLine;
}
