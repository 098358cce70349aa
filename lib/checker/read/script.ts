import type { SyntaxNode, Tree } from "@lezer/common";
import { code as codeSpan } from "../wording";
import type { Code } from "./code";
import { MAX_ANSWER_BYTES, MAX_VALUES, TOO_LARGE, tooManyValues } from "./limits";
import { ReadFault, type SourceEntry, type SourceNode, type Span } from "./source";

/** Both languages' spellings are accepted in either: the meaning is never in doubt. */
const CONSTANTS = new Map<string, boolean | null>(
  Object.entries({ true: true, True: true, false: false, False: false, null: null, None: null }),
);

const PUNCTUATION = /^[,:;()[\]{}]$/;

export const spanOf = ({ from, to }: Span): Span => ({ from, to });

export function scalar(span: Span, value: string | number | boolean | null): SourceNode {
  return { kind: "scalar", span: spanOf(span), value };
}

/** A node's children without brackets and separators. */
export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.test(child.name)) parts.push(child);
  }
  return parts;
}

export function needsRunning(span: Span): ReadFault {
  return new ReadFault(
    span,
    "This is worked out when the program runs, and nothing is run here. Write the value itself, or print the definition as JSON and paste that.",
  );
}

export function joinStrings(span: Span, parts: SourceNode[]): SourceNode {
  if (parts.every((part) => part.kind === "array")) {
    const items = parts.flatMap((part) => part.items);
    if (items.length > MAX_VALUES) throw new ReadFault(span, tooManyValues(MAX_VALUES));
    return { kind: "array", span: spanOf(span), items };
  }
  let joined = "";
  for (const part of parts) {
    if (part.kind !== "scalar" || typeof part.value !== "string") throw needsRunning(span);
    joined += part.value;
    if (joined.length > MAX_ANSWER_BYTES) throw new ReadFault(span, TOO_LARGE);
  }
  return scalar(span, joined);
}

export function keyOf(node: SourceNode): string {
  if (node.kind !== "scalar")
    throw new ReadFault(node.span, "A key must be text. Put it in quotes.");
  return String(node.value);
}

export function spreadItems(items: SourceNode[], spread: SourceNode, span: Span): SourceNode[] {
  if (spread.kind !== "array") throw needsRunning(span);
  if (items.length + spread.items.length > MAX_VALUES)
    throw new ReadFault(span, tooManyValues(MAX_VALUES));
  return items.concat(spread.items);
}

/** Collects an object's entries. Overriding a spread key is deliberate, so it is no duplicate. */
export class Entries {
  private list: SourceEntry[] = [];
  private readonly spreadKeys = new Set<string>();

  add(entry: SourceEntry): void {
    if (this.spreadKeys.delete(entry.key)) this.list = this.list.filter((e) => e.key !== entry.key);
    this.list.push(entry);
  }

  spread(node: SourceNode, span: Span): void {
    if (node.kind !== "object") throw needsRunning(span);
    const keys = new Set(node.entries.map((entry) => entry.key));
    this.list = this.list.filter((entry) => !keys.has(entry.key)).concat(node.entries);
    keys.forEach((key) => this.spreadKeys.add(key));
  }

  toNode(span: Span): SourceNode {
    return { kind: "object", span: spanOf(span), entries: this.list };
  }
}

type Binding = {
  value: SourceNode | ReadFault;
  isUsed: boolean;
  isCandidate: boolean;
  isToolList: boolean;
};

/** The keys of an object, or of the objects in a list. */
export const keysIn = (node: SourceNode): string[] =>
  (node.kind === "array" ? node.items : [node]).flatMap((item) =>
    item.kind === "object" ? item.entries.map(({ key }) => key) : [],
  );

export function holdsTool(node: SourceNode): boolean {
  const toolKey = /^(?:name|function|tools|toolSpec|function_?[dD]eclarations)$/;
  return keysIn(node).some((key) => toolKey.test(key));
}

/** Not one that is made from another, by `for` or `.map`. */
const isPlainList = (text: string): boolean =>
  text.startsWith("[") && !/\sfor\s|\.map\(/.test(text);

/** Parsers do not know every form of a language, and most of a program is not its tools. */
const MAY_HAVE_ERRORS =
  /^(?:Block|Body|ClassBody|ParamList|InterfaceDeclaration|TypeAliasDeclaration)$/;

function isInProgramLogic(node: SyntaxNode | null): boolean {
  return node !== null && (MAY_HAVE_ERRORS.test(node.name) || isInProgramLogic(node.parent));
}

/** The values of a Python or JavaScript snippet, read in order and never run. */
export class Script {
  /** Innermost first. A function's parameter hides a variable, and has no value. */
  private readonly scopes = [new Map<string, Binding | undefined>()];
  private readonly errors: number[] = [];
  private readonly bindings: Binding[] = [];

  constructor(
    readonly code: Code,
    tree: Tree,
  ) {
    tree.iterate({
      enter: ({ type, from, node }) => {
        if (!type.isError) return;
        if (!isInProgramLogic(node)) throw code.faultAt(from);
        this.errors.push(from);
      },
    });
  }

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  refuseErrorsIn({ from, to }: Span): void {
    const error = this.errors.find((offset) => from <= offset && offset <= to);
    if (error !== undefined) throw this.code.faultAt(error);
  }

  enterFunction(parameters: string[]): void {
    this.scopes.unshift(new Map(parameters.map((name) => [name, undefined])));
  }

  leaveFunction(): void {
    this.scopes.shift();
  }

  private bindingOf(name: string): Binding | undefined {
    return this.scopes.find((scope) => scope.has(name))?.get(name);
  }

  valueOf(name: string): SourceNode | undefined {
    const value = this.bindingOf(name)?.value;
    return value instanceof ReadFault ? undefined : value;
  }

  textOf({ from, to }: Span): string {
    return this.code.skeleton.slice(from, to);
  }

  number(span: Span): SourceNode {
    const value = Number(this.textOf(span).replace(/[_\s]/g, ""));
    if (Number.isNaN(value)) throw needsRunning(span);
    return scalar(span, value);
  }

  lookUp(span: Span): SourceNode {
    const name = this.textOf(span);
    const constant = CONSTANTS.get(name);
    if (constant !== undefined) return scalar(span, constant);
    const binding = this.bindingOf(name);
    if (!binding) {
      throw new ReadFault(
        span,
        `${codeSpan(name)} is not defined above. If it is text, put it in quotes; if it is a variable, paste its definition too.`,
      );
    }
    binding.isUsed = true;
    if (binding.value instanceof ReadFault) throw binding.value;
    return binding.value;
  }

  /** A value that needs running, such as an API client, is only a fault if the definition uses it. */
  bind(name: string | undefined, expression: Span, evaluate: () => SourceNode): void {
    let value: Binding["value"];
    try {
      this.refuseErrorsIn(expression);
      value = evaluate();
    } catch (error) {
      if (!(error instanceof ReadFault)) throw error;
      value = error;
    }
    const isToolList = /tools$/i.test(name ?? "") && isPlainList(this.textOf(expression));
    const isLiteral = /^[\s(]*(?:[[{]|dict\()/.test(this.textOf(expression));
    const isCandidate = isLiteral || (!(value instanceof ReadFault) && holdsTool(value));
    const binding = { value, isUsed: false, isCandidate, isToolList };
    this.bindings.push(binding);
    if (name) this.scopes[0]?.set(name, binding);
  }

  /** The tools that no later value took in. `lastValue` is for a text that has none. */
  results(): { tools: SourceNode[]; lastValue: () => SourceNode } {
    const candidates = this.bindings.filter((binding) => binding.isCandidate);
    const unused = candidates.filter((binding) => !binding.isUsed).map(({ value }) => value);
    const nodes = unused.filter((value): value is SourceNode => !(value instanceof ReadFault));
    const tools = nodes.filter(holdsTool);
    // An object that only gathers variables, as in `module.exports = { tool }`, is looked into.
    const last = nodes.at(-1);
    if (tools.length === 0 && last?.kind === "object") {
      const variables = candidates.map(({ value }) => value);
      tools.push(
        ...last.entries
          .map(({ node }) => node)
          .filter((node) => variables.includes(node) && holdsTool(node)),
      );
    }
    const fault = unused.find((value) => value instanceof ReadFault);
    // A list of tools that cannot be read may hold more than those that can.
    for (const { value, isToolList } of candidates)
      if (isToolList && value instanceof ReadFault) throw value;
    const value = fault ?? (candidates.at(-1) ?? this.bindings.at(-1))?.value;
    function lastValue(): SourceNode {
      if (!value) throw needsRunning({ from: 0, to: 1 });
      if (value instanceof ReadFault) throw value;
      return value;
    }
    return { tools, lastValue };
  }
}
