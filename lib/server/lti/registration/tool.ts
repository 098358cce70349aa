/** What an LMS is told about this server, in each of the forms that it takes. */
import { CLAIMS, PICKER_TARGET, SCOPES } from "../names";

export type ToolAddresses = Record<"login" | "launch" | "picker" | "keySet" | "canvasJson", string>;

const NAME = "Toolwright";
const DESCRIPTION = "A course on writing the tool definitions that language models call.";
const CANVAS = "https://canvas.instructure.com/lti";

const WANTED_SCOPES = [SCOPES.lineItem, SCOPES.lineItemReadOnly, SCOPES.score, SCOPES.members];

/** Where Canvas offers the picker. Those in a menu take several assignments at once. */
const PICKER_PLACEMENTS = [
  "assignment_selection",
  "link_selection",
  "course_assignments_menu",
  "module_menu_modal",
];

export const toolAddresses = (base: string): ToolAddresses => ({
  login: `${base}/lti/login`,
  launch: `${base}/lti/launch`,
  picker: base + PICKER_TARGET,
  keySet: `${base}/lti/jwks`,
  canvasJson: `${base}/lti/canvas.json`,
});

/** For a developer key. The menu entry is off, or every course of the school would show it. */
export function canvasConfiguration(base: string): object {
  const { login, launch, picker, keySet } = toolAddresses(base);
  const placements = [
    {
      placement: "course_navigation",
      message_type: "LtiResourceLinkRequest",
      target_link_uri: launch,
      default: "disabled",
    },
    ...PICKER_PLACEMENTS.map((placement) => ({
      placement,
      message_type: "LtiDeepLinkingRequest",
      target_link_uri: picker,
      selection_width: 800,
      selection_height: 640,
    })),
  ];
  return {
    title: NAME,
    description: DESCRIPTION,
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: keySet,
    scopes: WANTED_SCOPES,
    custom_fields: {},
    extensions: [
      {
        platform: "canvas.instructure.com",
        domain: new URL(base).host,
        tool_id: "toolwright",
        privacy_level: "public",
        settings: { text: NAME, placements },
      },
    ],
  };
}

/** For dynamic registration. It asks only for the scopes that the LMS says it has. */
export function clientRegistration(base: string, isCanvas: boolean, offered?: string[]): object {
  const { login, launch, picker, keySet } = toolAddresses(base);
  const picking = { type: "LtiDeepLinkingRequest", target_link_uri: picker, label: NAME };
  const forCanvas = {
    [`${CANVAS}/privacy_level`]: "public",
    messages: [
      {
        type: "LtiResourceLinkRequest",
        target_link_uri: launch,
        label: NAME,
        placements: ["course_navigation"],
        [`${CANVAS}/course_navigation/default_enabled`]: false,
      },
      { ...picking, placements: PICKER_PLACEMENTS },
    ],
  };
  return {
    application_type: "web",
    grant_types: ["implicit", "client_credentials"],
    response_types: ["id_token"],
    token_endpoint_auth_method: "private_key_jwt",
    client_name: NAME,
    initiate_login_uri: login,
    redirect_uris: [launch],
    jwks_uri: keySet,
    scope: WANTED_SCOPES.filter((scope) => offered?.includes(scope) ?? true).join(" "),
    [CLAIMS.toolConfiguration]: {
      domain: new URL(base).host,
      description: DESCRIPTION,
      target_link_uri: launch,
      claims: ["iss", "sub", "name", "given_name", "family_name", "email"],
      messages: [picking],
      ...(isCanvas && forCanvas),
    },
  };
}
