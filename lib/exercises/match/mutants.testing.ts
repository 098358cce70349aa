export const mutants = ({ items, targets, solution }) =>
  items.flatMap((item) =>
    targets
      .filter(({ id }) => id !== item.target)
      .map(({ id }) => ({ name: `${item.id}: ${id}`, answer: { ...solution, [item.id]: id } })),
  );
