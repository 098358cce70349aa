import { schemaRoot } from "./schema-root";
import { testRule, withParameters } from "./rule.testing";

testRule(schemaRoot, {
  valid: [withParameters({ day: { type: "string" } }), { name: "ping_host" }],
  invalid: [
    [{ parameters: { day: { type: "string" } } }, "listed directly"],
    [{ parameters: { type: "array" } }, '"type": "object"'],
    [{ parameters: [] }, "must be a JSON Schema object"],
  ],
});
