export const mutants = ({ parameters, solution }) => [
  ...Object.keys(solution).map((field) => ({
    name: `no ${field}`,
    answer: { ...solution, [field]: "" },
  })),
  ...parameters
    .filter(({ weak }) => !weak)
    .map(({ name }) => ({ name: `picks ${name}`, answer: { ...solution, parameter: name } })),
];
