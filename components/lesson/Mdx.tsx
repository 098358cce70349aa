import {
  Children,
  createElement,
  isValidElement,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from "react";
import { skillAnchor } from "@/lib/catalogue/skill";
import { CodeBlock } from "../code/CodeBlock";
import { Link } from "../ui/Link";
import { OutsideLink } from "../ui/OutsideLink";
import { CodeTabs } from "./CodeTabs";

type Parent = { children?: ReactNode };
type Fence = ReactElement<{ children: string; language: string; title?: string }>;

const MARKUP = {
  a: ({ href = "", title, children }: ComponentProps<"a">): ReactNode => {
    const Anchor = /^https?:/.test(href) ? OutsideLink : Link;
    return (
      <Anchor href={href} title={title}>
        {children}
      </Anchor>
    );
  },
  pre: ({ children }: Parent): ReactNode => {
    const { children: text, language, title } = (children as Fence).props;
    return <CodeBlock text={text} language={language} title={title} />;
  },
  table: ({ children }: Parent): ReactNode => (
    <div className="lesson-table" role="group" aria-label="Table" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  Skill: ({ id }: { id: string }): ReactNode => <div id={skillAnchor(id)} className="skill" />,
  CodeTabs: ({ children }: Parent): ReactNode => (
    <CodeTabs versions={Children.toArray(children).filter(isValidElement)} />
  ),
  Compare: ({ children }: Parent): ReactNode => <div className="side-by-side">{children}</div>,
  Aside: ({ title, children }: Parent & { title: string }): ReactNode => (
    <div className="aside stack tight" role="note">
      <strong>{title}</strong>
      {children}
    </div>
  ),
};

type Embeds = Record<string, (props: { id: string }) => ReactNode>;

/** The MDX runs here on the server, so that pages need no `unsafe-eval`. */
export async function Mdx({ code, embeds }: { code: string; embeds?: Embeds }): Promise<ReactNode> {
  const { getMDXComponent } = await import("mdx-bundler/client");
  return createElement(getMDXComponent(code), { components: { ...MARKUP, ...embeds } });
}
