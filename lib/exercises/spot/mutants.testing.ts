import { xor } from "es-toolkit";

export const mutants = ({ places, solution }) =>
  places.map(({ id }) => ({ name: `${id}: the other way`, answer: xor(solution, [id]) }));
