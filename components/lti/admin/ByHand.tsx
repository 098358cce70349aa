"use client";

import { useState, type ReactNode } from "react";
import type { ToolAddresses } from "@/lib/server/lti/registration/tool";
import { Form } from "../../classroom/forms/Form";
import { Tabs } from "../../ui/Tabs";
import { PRODUCTS, type Product } from "./defaults";
import { PlatformFields } from "./PlatformFields";
import { ToolValues } from "./ToolValues";

export function ByHand({ tool }: { tool: ToolAddresses }): ReactNode {
  const [product, setProduct] = useState<Product>("canvas");
  return (
    <>
      <Tabs label="Kind of LMS" tabs={PRODUCTS} current={product} onPick={setProduct} />
      <div className="column stack">
        <h3 className="admin-step">1. Give the LMS these values</h3>
        <ToolValues product={product} tool={tool} />
      </div>
      <h3 className="admin-step">2. Enter the LMS’s values</h3>
      <Form
        key={product}
        operation="registerPlatform"
        values={{ product }}
        submit="Register the LMS"
        look="primary"
      >
        <PlatformFields product={product} />
      </Form>
    </>
  );
}
