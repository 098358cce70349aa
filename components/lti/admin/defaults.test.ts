import { expect, test } from "vitest";
import { defaultsFor } from "./defaults";

test.each([
  ["moodle.example.edu", "https://moodle.example.edu"],
  [" https://example.edu/moodle/\n", "https://example.edu/moodle"],
  ["https://example.edu/moodle/admin/search.php?a=b", "https://example.edu/moodle"],
  ["https://my.example.edu/my/", "https://my.example.edu"],
])("the Moodle at %j has the issuer %s", (typed, issuer) => {
  expect(defaultsFor("moodle", typed)).toMatchObject({
    issuer,
    tokenUrl: `${issuer}/mod/lti/token.php`,
  });
});

test.each([
  ["canvas.example.edu", "https://canvas.instructure.com", "sso.canvaslms.com"],
  ["school.test.instructure.com", "https://canvas.test.instructure.com", "sso.test.canvaslms.com"],
])("the Canvas at %s has the issuer %s", (typed, issuer, host) => {
  expect(defaultsFor("canvas", typed)).toMatchObject({
    issuer,
    keySetUrl: `https://${host}/api/lti/security/jwks`,
  });
});
