/** The tool's tests mean something only if the stand-in refuses what a real LMS would. */
import { expect, test as base } from "@playwright/test";
import { randomUUID } from "node:crypto";
import { claim, deepLinkingClaim, readJwt, SCOPES, startLms, TYPES } from ".";
import { privateKeyNumber, publicJwkOf, signJwt } from "./jwt";

const toolKey = () => ({ kid: "tool", privateKey: privateKeyNumber(1) });

const test = base.extend({
  mode: ["strict", { option: true }],
  school: async ({ mode }, provide) => {
    const lms = await startLms({ mode });
    const keySet = () => ({ keys: [publicJwkOf(toolKey())] });
    const tool = lms.registerTool({ url: `${lms.url}/tool`, keySet });
    const course = lms.addCourse();
    await provide({ lms, tool, course, member: lms.addMember(course) });
    await lms.stop();
  },
});

function signed(tool, claims, key = toolKey()) {
  const iat = Math.floor(Date.now() / 1000);
  return signJwt({ iss: tool.clientId, iat, exp: iat + 300, ...claims }, key);
}

async function askForToken({ lms, tool }, claims = {}, key = toolKey()) {
  const usual = { sub: tool.clientId, aud: lms.tokenUrl, jti: randomUUID() };
  const body = new URLSearchParams({
    grant_type: "client_credentials",
    client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    client_assertion: signed(tool, { ...usual, ...claims }, key),
    scope: SCOPES.scores,
  });
  return (await fetch(lms.tokenUrl, { method: "POST", body })).json();
}

test("an authentication request needs every parameter", ({ school: { lms, tool, member } }) => {
  const { login_hint, lti_message_hint } = lms.beginLaunch({ member }).fields;
  const fields = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: tool.clientId,
    redirect_uri: tool.launchUrl,
    login_hint,
    lti_message_hint,
    state: "s",
    nonce: "n",
  };
  const authorize = (changes) =>
    lms.authorize(`${lms.authorizationUrl}?${new URLSearchParams({ ...fields, ...changes })}`);

  for (const name of Object.keys(fields)) expect(() => authorize({ [name]: "" })).toThrow(name);
  expect(readJwt(authorize({}).fields.id_token).claims).toMatchObject({
    sub: member.id,
    nonce: "n",
  });
  expect(() => authorize({})).toThrow("The nonce was used before");
});

test("a token needs a fresh assertion from the tool, for a scope that it has", async ({
  school,
}) => {
  const refusalOf = async (claims, key?) =>
    (await askForToken(school, claims, key)).error_description;

  expect(await askForToken(school, { jti: "once" })).toMatchObject({ scope: SCOPES.scores });
  expect(await refusalOf({ jti: "once" })).toBe("The jti was used before");
  expect(await refusalOf({ aud: school.lms.issuer })).toBe("aud must be the token endpoint");
  expect(await refusalOf({ iss: "another" })).toBe("iss must be the client id");
  expect(await refusalOf({ exp: 1 })).toBe("The token has expired");
  expect(await refusalOf({}, { kid: "tool", privateKey: privateKeyNumber(0) })).toBe(
    "The token's signature is wrong",
  );
  school.tool.scopes = [SCOPES.roster];
  expect(await refusalOf({})).toBe("The tool does not have this scope");
});

test("a deep-linking response must match the request", async ({ school }) => {
  const { lms, tool, member } = school;
  const request = readJwt(lms.signLaunch({ member, deepLinking: true, nonce: "n" })).claims;
  const { deep_link_return_url: url, data } = request[deepLinkingClaim("deep_linking_settings")];
  const claims = {
    aud: lms.issuer,
    nonce: "n",
    [claim("message_type")]: "LtiDeepLinkingResponse",
    [claim("version")]: "1.3.0",
    [claim("deployment_id")]: tool.deploymentId,
    [deepLinkingClaim("data")]: data,
  };
  const respond = (changes) =>
    lms.returnContent({ url, fields: { JWT: signed(tool, { ...claims, ...changes }) } });

  for (const name of Object.keys(claims))
    await expect(respond({ [name]: "" })).rejects.toThrow(name);
  const items = [{ type: "ltiResourceLink", title: "Homework" }];
  expect(await respond({ [deepLinkingClaim("content_items")]: items })).toMatchObject([
    { title: "Homework" },
  ]);
});

const ANSWERS = {
  strict: { first: 204, older: 409, sameSecond: 204, notStudent: 400, pendingScore: undefined },
  canvas: { first: 200, older: 400, sameSecond: 200, notStudent: 422, pendingScore: 50 },
  moodle: { first: 200, older: 409, sameSecond: 409, notStudent: 400, pendingScore: undefined },
};

for (const [mode, answers] of Object.entries(ANSWERS)) {
  test.describe(mode, () => {
    test.use({ mode });

    test("scores are answered in this LMS's way", async ({ school }) => {
      const { lms, course, member } = school;
      const item = lms.addLineItem(course);
      const { access_token } = await askForToken(school);
      async function send(seconds, changes = {}) {
        const response = await fetch(item.url.replace(/\?|$/, "/scores$&"), {
          method: "POST",
          headers: { authorization: `Bearer ${access_token}`, "content-type": TYPES.score },
          body: JSON.stringify({
            userId: member.id,
            timestamp: `2026-01-01T00:00:${seconds}Z`,
            activityProgress: "Completed",
            gradingProgress: "PendingManual",
            scoreGiven: 1,
            scoreMaximum: 2,
            ...changes,
          }),
        });
        return response.status;
      }

      expect({
        first: await send("10.100"),
        older: await send("09.000"),
        sameSecond: await send("10.900"),
        notStudent: await send("11.000", {
          userId: lms.addMember(course, { role: "instructor" }).id,
        }),
        pendingScore: item.results.get(member.id).score,
      }).toEqual(answers);
    });
  });
}
