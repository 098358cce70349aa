export function mutants({ solution }) {
  const call = JSON.parse(solution);
  const mutant = (name, change) => ({ name, answer: JSON.stringify({ ...call, ...change }) });
  return [
    mutant("another tool", { name: "invented" }),
    ...[...Object.keys(call.arguments), "invented"].map((key) =>
      mutant(`${key}: made up`, { arguments: { ...call.arguments, [key]: "made up" } }),
    ),
  ];
}
