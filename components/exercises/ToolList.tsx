import type { ReactNode } from "react";
import { Inline } from "../ui/Text";
import "./tool-list.css";

export function ToolList({ tools }: { tools: { name: string; description: string }[] }): ReactNode {
  return (
    <dl className="tool-list stack tight">
      {tools.map(({ name, description }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Inline text={description} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
