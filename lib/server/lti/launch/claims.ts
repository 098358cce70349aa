/** Reads a verified token. What is optional and damaged is left out, so that it stops nobody. */
import { mapKeys, mapValues, pickBy } from "es-toolkit";
import { z } from "zod";
import { MAX_NAME_LENGTH, oneLine } from "../../fields";
import { fail } from "./failure";
import type { Launch } from "./launch";

/** A launch before its platform is added and its roles are judged. */
export type Message = Omit<Launch, "platform" | "role"> & { roles: string[] };

const NAMESPACE = /^https:\/\/purl\.imsglobal\.org\/spec\/(lti(?:-\w+)?)\/claim\//;

const identifier = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u);
const address = z.url({ protocol: /^https?$/ }).max(2000);

const optional = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.optional().catch(undefined);

const words = (max: number): z.ZodType<string | undefined> =>
  optional(z.string().transform((text) => oneLine(text.slice(0, max)) || undefined));

/** Moodle has sent some of these as text. */
const flag = optional(z.union([z.boolean(), z.stringbool()]));

const common = z.object({
  "lti:version": z.literal("1.3.0"),
  "lti:deployment_id": identifier,
  sub: identifier,
  "lti:roles": z.array(z.string()),
  "lti:context": z.object({ id: identifier, title: words(100), label: words(100) }),
  name: words(MAX_NAME_LENGTH),
  given_name: words(MAX_NAME_LENGTH / 2 - 1),
  family_name: words(MAX_NAME_LENGTH / 2),
  email: words(254),
  "lti:lis": optional(z.object({ person_sourcedid: words(255) })),
  "lti:custom": optional(z.record(z.string(), z.unknown())),
  "lti-ags:endpoint": optional(
    z.object({
      scope: z.array(z.string()),
      lineitems: optional(address),
      lineitem: optional(address),
    }),
  ),
  "lti-nrps:namesroleservice": optional(z.object({ context_memberships_url: address })),
});

const message = z.discriminatedUnion("lti:message_type", [
  common.extend({
    "lti:message_type": z.literal("LtiResourceLinkRequest"),
    "lti:target_link_uri": z.string(),
    "lti:resource_link": z.object({ id: identifier, title: words(200) }),
  }),
  common.extend({
    "lti:message_type": z.literal("LtiDeepLinkingRequest"),
    "lti:target_link_uri": z.string().optional(),
    "lti-dl:deep_linking_settings": z.object({
      deep_link_return_url: z.url({ protocol: /^https?$/ }),
      accept_types: z.array(z.string()),
      accept_multiple: flag,
      accept_lineitem: flag,
      auto_create: flag,
      data: optional(z.string()),
    }),
  }),
]);

const CAUSES: Record<string, string> = {
  version: "The launch’s version is not 1.3.0.",
  message_type:
    "The launch’s message type is neither LtiResourceLinkRequest nor LtiDeepLinkingRequest.",
  sub: "The launch does not say who you are: its sub is missing or not valid.",
  context: "The launch is not from a course: its context is missing or not valid.",
};

function refuseClaim(path: PropertyKey[]): never {
  const claim = path.join(".").replace(/^[\w-]+:/, "");
  return fail(CAUSES[claim] ?? `The launch’s ${claim} is missing or not valid.`, 400);
}

function purposeOf(
  claims: z.output<typeof message>,
): Pick<Message, "resourceLink" | "deepLinkingSettings"> {
  if (claims["lti:message_type"] === "LtiResourceLinkRequest")
    return { resourceLink: claims["lti:resource_link"] };
  const settings = claims["lti-dl:deep_linking_settings"];
  return {
    deepLinkingSettings: {
      returnUrl: settings.deep_link_return_url,
      acceptTypes: settings.accept_types,
      acceptMultiple: settings.accept_multiple,
      acceptLineItem: settings.accept_lineitem,
      autoCreate: settings.auto_create,
      data: settings.data,
    },
  };
}

export function messageIn(payload: Record<string, unknown>): Message {
  const shortened = mapKeys(payload, (_, name) => name.replace(NAMESPACE, "$1:"));
  const { data: claims, error } = message.safeParse(shortened);
  if (error) refuseClaim(error.issues[0]?.path ?? []);
  const { id, title, label } = claims["lti:context"];
  const inParts = [claims.given_name, claims.family_name].filter(Boolean).join(" ");
  const custom = pickBy(claims["lti:custom"] ?? {}, (value) => typeof value !== "object");
  return {
    deploymentId: claims["lti:deployment_id"],
    subject: claims.sub,
    name: claims.name ?? (inParts || undefined),
    email: claims.email,
    sourcedId: claims["lti:lis"]?.person_sourcedid,
    roles: claims["lti:roles"],
    context: { id, title: title ?? label ?? "Untitled course" },
    custom: mapValues(custom, String),
    targetLinkUri: claims["lti:target_link_uri"],
    endpoint: claims["lti-ags:endpoint"],
    membersUrl: claims["lti-nrps:namesroleservice"]?.context_memberships_url,
    ...purposeOf(claims),
  };
}
