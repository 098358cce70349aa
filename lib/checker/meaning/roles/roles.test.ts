import { expect, test } from "vitest";
import { parametersOf } from "../../schema/parameters";
import { toolsIn } from "../../tool";
import { matchRoles, roleOf, wordingFaults } from ".";

const parametersIn = (properties) =>
  parametersOf(toolsIn({ name: "book_kennel", parameters: { type: "object", properties } })[0]);
const text = (description) => ({ type: "string", description });

const SOLUTION = {
  dog_name: text("The dog's name, as its owner gave it."),
  arrival: text("When the dog arrives, in ISO 8601."),
  nights: { type: "integer", description: "How many nights it stays." },
};
const ROLES = parametersIn(SOLUTION).map(roleOf);

function faultsWith(changes) {
  const parameters = parametersIn({ ...SOLUTION, ...changes });
  const faults = wordingFaults(parameters, matchRoles(parameters, ROLES), ["Books a kennel."]);
  return faults.map(({ parameter, kind }) => `${parameter.name} ${kind}`);
}

test.each([
  [{}, []],
  [{ dog_name: text("What the dog answers to, such as Rex.") }, []],
  [{ dog_name: text("Provide a suitable value according to the context.") }, ["dog_name empty"]],
  [{ dog_name: text("Ticker symbol of the stock, such as AAPL.") }, ["dog_name foreign"]],
  [
    { dog_name: SOLUTION.arrival, arrival: SOLUTION.dog_name },
    ["dog_name misplaced", "arrival misplaced"],
  ],
])("reads %j", (changes, faults) => {
  expect(faultsWith(changes)).toEqual(faults);
});
