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
  from_town: text("The town where the van collects it."),
  to_town: text("The town where the van leaves it."),
};
const ROLES = parametersIn(SOLUTION).map(roleOf);

function faultsWith(changes) {
  const parameters = parametersIn({ ...SOLUTION, ...changes });
  const faults = wordingFaults(parameters, matchRoles(parameters, ROLES), ["Books a kennel."]);
  return faults.map(
    ({ parameter, kind, isSure }) => `${parameter.name} ${kind}${isSure ? "" : "?"}`,
  );
}

test.each([
  [{}, []],
  [{ dog_name: text("What the dog answers to, such as Rex.") }, []],
  [{ dog_name: text("Provide a suitable value according to the context.") }, ["dog_name empty"]],
  [{ dog_name: text("Ticker symbol of the stock, such as AAPL.") }, ["dog_name foreign?"]],
  [
    {
      dog_name: text("Ticker symbol of the stock, such as AAPL."),
      to_town: text("The exchange that trades the shares."),
    },
    ["dog_name foreign", "to_town foreign"],
  ],
  [{ from_town: text("Email address of the sender.") }, ["from_town foreign"]],
  [{ arrival: { ...text("The arrival name, e.g. Oslo."), format: "date" } }, ["arrival foreign"]],
  [{ nights: { type: "integer", description: "Most to set." } }, []],
  [{ dog_name: text("Price in pounds, such as 12.50.") }, ["dog_name foreign"]],
  [{ from_town: text("The town to get the weather forecast for.") }, ["from_town foreign"]],
  [{ from_town: text("A village, farm or hamlet.") }, []],
  [{ from_town: text("The town where the trip ends.") }, ["from_town misplaced"]],
  [{ nights: { type: "integer", description: "1-10" } }, []],
  [{ nights: { type: "integer", description: "Names of the owners." } }, ["nights misplaced"]],
  [{ to_town: text("Same form as from_town.") }, []],
  [{ dog_name: text("The one that needs it.") }, ["dog_name empty?"]],
  [
    { dog_name: text("Engraved on its medallion."), to_town: text("Final doorstep.") },
    ["dog_name foreign?", "to_town foreign?"],
  ],
  [{ walks: { type: "boolean", description: "Price of the flight." } }, ["walks foreign"]],
  [{ dog_name: SOLUTION.arrival }, ["dog_name pasted"]],
  [
    { dog_name: SOLUTION.arrival, arrival: SOLUTION.dog_name },
    ["dog_name misplaced", "arrival misplaced"],
  ],
])("reads %j", (changes, faults) => {
  expect(faultsWith(changes)).toEqual(faults);
});

test.each([
  ["is_private", "True makes it public, and false keeps it hidden.", true],
  ["heating_on", "False turns it on.", true],
  ["send_receipt", "If true, no receipt is sent.", true],
  ["include_walks", "When true, walks are left out.", true],
  ["is_private", "True hides it from the public.", false],
  ["is_private", "True ends public access.", false],
  ["is_silent", "Whether alerts are held back.", false],
  ["is_private", "False makes it public.", false],
  ["heating_on", "True turns it on, and false turns it off.", false],
  ["dry_run", "True checks the call and does not run it.", false],
  ["notify_owner", "False books it and keeps the owner in the dark.", false],
  ["speaker", "If true, the sound comes from the speaker.", false],
  ["is_public", "True keeps it from the public.", true],
  ["skip_walks", "If true, there are no walks.", false],
])("%s as “%s” says the opposite: %s", (name, description, isOpposite) => {
  const faults = faultsWith({ [name]: { type: "boolean", description } });
  expect(faults).toEqual(isOpposite ? [`${name} contradictory`] : []);
});

test("a direction rules a parameter out only where the tool has both its ends", () => {
  const original = { role: "original", words: ["letter"], type: "string", required: true };
  const copy = { ...original, role: "target", words: ["copy"] };
  const parameters = parametersIn({ received_letter: text("The letter to answer.") });
  expect(matchRoles(parameters, [original])[0].parameters).toEqual(parameters);
  expect(matchRoles(parameters, [original, copy])[0].parameters).toEqual([]);
});

test("an id that is a number can play a role of text", () => {
  const owner = { role: "owner", words: ["keeper"], type: "string", required: true };
  const [id] = parametersIn({ client_no: { type: "integer", description: "From the card." } });
  const parameters = [{ ...id, isRequired: true }];
  expect(matchRoles(parameters, [owner])[0].parameters).toEqual(parameters);
});
