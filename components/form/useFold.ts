import { useState } from "react";
import { useEditing } from "./context";

/** A fold opens by itself when a note arrives in it, or when one of its fields is asked for. */
export function useFold(pointers: string[]): [isOpen: boolean, toggle: () => void] {
  const { notes, target } = useEditing();
  const hasNotes = notes.some(({ pointer }) => pointers.includes(pointer));
  const [fold, setFold] = useState({ isOpen: hasNotes, hasNotes, target });
  if (fold.hasNotes !== hasNotes || fold.target !== target) {
    const isAskedFor = target && fold.target !== target && pointers.includes(target.pointer);
    const isOpen = fold.isOpen || isAskedFor || (hasNotes && !fold.hasNotes);
    setFold({ isOpen, hasNotes, target });
  }
  return [fold.isOpen, () => setFold({ ...fold, isOpen: !fold.isOpen })];
}
