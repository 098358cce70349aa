import type { ReactNode } from "react";
import type { Overview } from "@/lib/server/lti/registration/overview";
import { Form } from "../../classroom/forms/Form";
import { Field } from "../../ui/Field";
import { Link } from "../../ui/Link";
import { Note } from "../../ui/Mark";
import { Page } from "../../ui/Page";
import { Empty, Section } from "../../ui/parts";
import { ByHand } from "./ByHand";
import { PlatformCard } from "./PlatformCard";
import { SigningKeys } from "./SigningKeys";
import "./admin.css";

function AddressWarning({ publicUrl }: Pick<Overview, "publicUrl">): ReactNode {
  if (publicUrl?.startsWith("https:")) return null;
  return (
    <Note tone="unsure" label="Warning">
      <p>
        <strong>
          {publicUrl ? `PUBLIC_URL is ${publicUrl}, which is not HTTPS.` : "PUBLIC_URL is not set."}
        </strong>{" "}
        An LMS needs a permanent HTTPS address that it and its students can reach. Before you
        register one, set <code>PUBLIC_URL</code> to that address and restart the server.
        {!publicUrl && " Until then, this page uses the address in your browser."}
      </p>
    </Note>
  );
}

export function AdminPage({
  publicUrl,
  tool,
  platforms,
  keys,
  administrators,
}: Overview): ReactNode {
  return (
    <Page
      title="Administration"
      lead={
        <>
          Connect this server to an LMS with LTI 1.3, or go to{" "}
          <Link href="/teach">your classes</Link>.
        </>
      }
    >
      <AddressWarning publicUrl={publicUrl} />
      <Section
        title="Registered LMSs"
        lead="Everybody who teaches a course in a registered LMS can become an instructor here."
      >
        {platforms.length === 0 && <Empty>None yet. Register one by link or by hand.</Empty>}
        {platforms.map((platform) => (
          <PlatformCard key={platform.id} platform={platform} />
        ))}
      </Section>
      <Section
        title="Register by link"
        lead="The LMS’s administrator pastes one link, and the two servers exchange their values."
      >
        <Form operation="invitePlatform" submit="Make a registration link" look="primary">
          <Field
            label="The LMS’s address"
            name="site"
            inputMode="url"
            hint="Where people open it, such as school.instructure.com. A new link for the same address replaces the old one."
          />
        </Form>
        <ul className="admin-list quiet">
          <li>
            In Canvas, open Admin, Developer Keys, and add an <b>LTI Registration</b>.
          </li>
          <li>
            In Moodle, open Site administration, Plugins, Manage tools, and press{" "}
            <b>Add LTI Advantage</b>. Then activate the tool.
          </li>
        </ul>
      </Section>
      <Section title="Register by hand" lead="Use this if the LMS does not take a link.">
        <ByHand tool={tool} />
      </Section>
      <SigningKeys keys={keys} />
      <Section title="Administrators">
        <p className="typed">{administrators.join(", ")}</p>
        <p className="quiet">
          To add or remove one, run <code className="whole">toolwright admins</code> on the server.
        </p>
      </Section>
    </Page>
  );
}
