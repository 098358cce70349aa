export const mutants = ({ questions, solution }) =>
  questions.flatMap((question) =>
    question.options
      .filter(({ correct }) => !correct)
      .map(({ id }) => ({
        name: `${question.id}: ${id}`,
        answer: { ...solution, [question.id]: id },
      })),
  );
