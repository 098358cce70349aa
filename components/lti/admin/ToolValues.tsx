import type { ReactNode } from "react";
import type { ToolAddresses } from "@/lib/server/lti/registration/tool";
import { CopyLink } from "../../ui/CopyLink";
import type { Product } from "./defaults";

type Props = { tool: ToolAddresses };

/** Each is named as the LMS's own form names it. The page warns once about a local address. */
function Values({ named }: { named: Record<string, string> }): ReactNode {
  return Object.entries(named).map(([label, link]) => (
    <CopyLink key={label} label={label} link={link} ifLocal={null} />
  ));
}

function ForCanvas({ tool }: Props): ReactNode {
  return (
    <>
      <p>
        Open Admin, Developer Keys, and add an <b>LTI Key</b> with the method <b>Enter URL</b>.
      </p>
      <Values named={{ "JSON URL": tool.canvasJson, "Redirect URIs": tool.launch }} />
      <p>Save the key and turn it on. Then add the app by its client ID under Settings, Apps.</p>
      <details>
        <summary>Values for the method Manual Entry</summary>
        <div className="stack">
          <Values
            named={{
              "Target Link URI": tool.launch,
              "OpenID Connect Initiation Url": tool.login,
              "Public JWK URL": tool.keySet,
              "Target Link URI of Assignment Selection and Link Selection": tool.picker,
            }}
          />
          <ul className="admin-list">
            <li>Give those two placements the message type LtiDeepLinkingRequest.</li>
            <li>
              Under LTI Advantage Services, allow creating and viewing assignment data, updating
              submission results, and retrieving user data.
            </li>
            <li>Set the privacy level to Public, so that students have their names.</li>
          </ul>
        </div>
      </details>
    </>
  );
}

function ForMoodle({ tool }: Props): ReactNode {
  return (
    <>
      <p>
        Open Site administration, Plugins, Manage tools, and choose <b>configure a tool manually</b>
        . Set LTI version to <b>LTI 1.3</b> and Public key type to <b>Keyset URL</b>, and tick{" "}
        <b>Supports Deep Linking</b>.
      </p>
      <Values
        named={{
          "Tool URL": tool.launch,
          "Public keyset": tool.keySet,
          "Initiate login URL": tool.login,
          "Redirection URI(s)": tool.launch,
          "Content Selection URL": tool.picker,
        }}
      />
      <ul className="admin-list">
        <li>
          Under Services, use Assignment and Grade Services for grade sync and column management,
          and turn on Names and Role Provisioning.
        </li>
        <li>Under Privacy, always share the name and the email, and accept grades.</li>
      </ul>
    </>
  );
}

function ForOthers({ tool }: Props): ReactNode {
  return (
    <>
      <Values
        named={{
          "Login URL": tool.login,
          "Redirect URL and target link URI": tool.launch,
          "Deep linking URL": tool.picker,
          "Keyset URL": tool.keySet,
        }}
      />
      <p>Allow Deep Linking, Assignment and Grade Services, and Names and Role Provisioning.</p>
    </>
  );
}

const GUIDES = { canvas: ForCanvas, moodle: ForMoodle, other: ForOthers };

export function ToolValues({ product, tool }: Props & { product: Product }): ReactNode {
  const Guide = GUIDES[product];
  return <Guide tool={tool} />;
}
