"use client";

import { useState, type ChangeEvent, type ReactNode } from "react";
import type { ListedPlatform } from "@/lib/server/lti/registration/overview";
import { Field, TextArea } from "../../ui/Field";
import { defaultsFor, PRODUCTS, type Product, type Typed } from "./defaults";

type Props = { product: Product; stored?: ListedPlatform };
type Bound = {
  name: string;
  value: string;
  spellCheck: false;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
};

const HINTS: Record<Product, Record<"client" | "deployment" | "rest", string>> = {
  canvas: {
    client: "The number under Details in the list of developer keys.",
    deployment: "In the app’s menu under Settings, Apps.",
    rest: "These four are right for a Canvas that Instructure hosts. Change them if your school hosts its own.",
  },
  moodle: {
    client: "On the tool’s card, under View configuration details.",
    deployment: "In the same details.",
    rest: "These four follow from the address. Compare them with Moodle’s details.",
  },
  other: {
    client: "The LMS makes it when you add the tool.",
    deployment: "The LMS makes one for each place where the tool is installed.",
    rest: "The LMS shows these with the client ID.",
  },
};

/** A field follows the LMS's address until somebody types in it. */
export function PlatformFields({ product, stored }: Props): ReactNode {
  const [typed, setTyped] = useState<Partial<Typed>>({});
  const start = stored
    ? { ...stored, sites: stored.sites.join("\n") }
    : defaultsFor(product, typed.sites);
  const bound = (name: keyof Typed): Bound => ({
    name,
    value: typed[name] ?? start[name] ?? "",
    spellCheck: false,
    onChange: ({ target }) => setTyped({ ...typed, [name]: target.value }),
  });
  const hints = HINTS[product];
  const deployments = stored?.deploymentIds.join("\n");
  return (
    <>
      <Field
        label="Name"
        name="name"
        defaultValue={stored?.name ?? (product === "other" ? "" : PRODUCTS[product])}
      />
      <TextArea
        label="Addresses where people open it"
        hint="One on each line. Only these sites may show Toolwright in a frame."
        {...bound("sites")}
      />
      <Field
        label="Client ID"
        name="clientId"
        hint={hints.client}
        defaultValue={stored?.clientId}
      />
      <TextArea
        // An approval adds to the list while the form is open.
        key={deployments}
        label="Deployment IDs"
        name="deploymentIds"
        hint={`${hints.deployment} One on each line. You can also leave this empty, and approve the first launch on this page.`}
        required={false}
        spellCheck={false}
        defaultValue={deployments}
      />
      {!stored && <p className="quiet">{hints.rest}</p>}
      <Field label="Issuer (Platform ID)" {...bound("issuer")} />
      <Field label="Public keyset URL" {...bound("keySetUrl")} />
      <Field label="Access token URL" {...bound("tokenUrl")} />
      <Field label="Authentication request URL" {...bound("authorizationUrl")} />
      {(product === "other" || stored?.audience) && (
        <Field
          label="Audience"
          name="audience"
          hint="Only if the LMS gives one for access tokens."
          required={false}
          defaultValue={stored?.audience ?? ""}
        />
      )}
    </>
  );
}
