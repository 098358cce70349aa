import type { ReactNode } from "react";
import { count } from "@/lib/checker/wording";
import { shownTime } from "@/lib/server/assignments/times";
import type { ListedPlatform } from "@/lib/server/lti/registration/overview";
import { Form } from "../../classroom/forms/Form";
import { Note } from "../../ui/Mark";
import { PlatformFields } from "./PlatformFields";

type Props = { platform: ListedPlatform };

function Deployments({ platform: { refused, deploymentIds } }: Props): ReactNode {
  if (refused.length === 0 && deploymentIds.length === 0)
    return (
      <Note tone="unsure">
        <p>
          It has no deployment yet, so nobody can sign in. Install the tool in the LMS and open it
          once. Then reload this page, and approve the deployment.
        </p>
      </Note>
    );
  return refused.map(({ platformId, deploymentId, courseTitle, refusedAt }) => (
    <Note key={deploymentId} tone="unsure">
      <p>
        A launch {courseTitle && `from “${courseTitle}” `}was refused on{" "}
        {shownTime(refusedAt, "UTC")}, because its deployment <code>{deploymentId}</code> is new.
        Approve it if it is your school’s.
      </p>
      <div className="row top">
        <Form
          operation="approveDeployment"
          values={{ platformId, deploymentId }}
          submit="Approve"
          look="primary"
        />
        <Form
          operation="dismissDeployment"
          values={{ platformId, deploymentId }}
          submit="Dismiss"
        />
      </div>
    </Note>
  ));
}

function Removal({ platform: { id, name, classNames } }: Props): ReactNode {
  return (
    <Form
      operation="removePlatform"
      values={{ platformId: id }}
      submit="Remove the LMS"
      look="danger"
      confirm={`Remove ${name}? Nobody can open Toolwright from it afterwards.`}
    >
      <p>
        Accounts, students and their work stay. People who sign in only through this LMS can no
        longer sign in.
      </p>
      {classNames.length > 0 && (
        <>
          <p>These classes are unlinked, and their marks no longer go to the LMS:</p>
          <ul className="admin-list">
            {classNames.map((each, index) => (
              <li key={index}>{each}</li>
            ))}
          </ul>
        </>
      )}
    </Form>
  );
}

export function PlatformCard({ platform }: Props): ReactNode {
  const { id, name, product, sites, clientId, deploymentIds, classNames } = platform;
  const linked = classNames.length === 1 ? "1 linked class" : `${classNames.length} linked classes`;
  return (
    <article className="card stack admin-platform">
      <header className="stack tight">
        <h3>{name}</h3>
        <p className="quiet small">
          {sites.join(", ")} · Client ID {clientId}
          <br />
          {count(deploymentIds.length, "deployment")} · {linked}
        </p>
      </header>
      <Deployments platform={platform} />
      <details>
        <summary>Edit</summary>
        <Form operation="editPlatform" values={{ platformId: id, product }} submit="Save">
          <PlatformFields product={product} stored={platform} />
        </Form>
      </details>
      <details>
        <summary>Remove</summary>
        <Removal platform={platform} />
      </details>
    </article>
  );
}
