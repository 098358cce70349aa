export const mutants = ({ solution }) =>
  solution.slice(1).map((id, index) => ({
    name: `${id}: one step early`,
    answer: solution.toSpliced(index, 2, id, solution[index]),
  }));
