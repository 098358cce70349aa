/**
 * Definitions that a program's top-level values leave out: those in a function's body, and those
 * in a value that could not be worked out. Each is read or refused, and none is passed over.
 */
import type { SyntaxNode, Tree } from "@lezer/common";
import { SCHEMA_KEYS } from "../tool";
import { holdsTool, keysIn, needsRunning, partsOf, type Script } from "./script";
import { ReadFault, type SourceNode, type Span } from "./source";

type Reader = {
  evaluate: (node: SyntaxNode, script: Script) => SourceNode;
  readStatement: (node: SyntaxNode, script: Script) => void;
};

type Fields = Map<string, SyntaxNode>;

const MAPPING = /^(?:ObjectExpression|DictionaryExpression|ArgList)$/;
const WRAPPER = /^(?:function|toolSpec|function_?[dD]eclarations)$/;
const FRAMEWORK_SCHEMA_KEY = /^(?:args_?)?schema$/i;
const ADDS = /^(\w+)\.(?:push|unshift|append|extend)$/;
const CHANGES = /^(\w+)(?:[.[].*)?\.(?:push|unshift|append|extend|insert|update|pop|remove)$/;

const isSchemaKey = (key: string): boolean => SCHEMA_KEYS.some(([each]) => each === key);

function keyAt(span: Span, script: Script): string {
  const text = script.textOf(span);
  return /^"_*"$/.test(text) ? script.code.sourceOf(span).slice(1, -1) : text;
}

/** The keys of an object, a dictionary or a call's keyword arguments, with their values. */
function fieldsOf(node: SyntaxNode, script: Script): Fields {
  const fields = new Map<string, SyntaxNode>();
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const isPair = child.name === ":" || child.name === "AssignOp";
    if (!isPair && child.name !== "Property") continue;
    const key = isPair ? child.prevSibling : child.firstChild;
    const value = isPair ? child.nextSibling : child.lastChild;
    if (key && value) fields.set(keyAt(key, script), value);
  }
  return fields;
}

/** Frameworks have their own words for the parameters. A response format has a `schema` too. */
function isFrameworkDefinition(node: SyntaxNode, fields: Fields, script: Script): boolean {
  const before = script.code.sourceOf({ from: Math.max(0, node.from - 20), to: node.from });
  const isFormat =
    fields.has("type") || fields.has("strict") || /json_?schema|format/i.test(before);
  return (
    !isFormat &&
    fields.has("name") &&
    fields.has("description") &&
    [...fields.keys()].some((key) => FRAMEWORK_SCHEMA_KEY.test(key))
  );
}

/** A class whose fields are a tool's name, description and schema. */
function isToolClass(node: SyntaxNode, script: Script): boolean {
  const body = node.getChild("ClassBody") ?? node.getChild("Body");
  const fields = new Map<string, string>();
  for (const member of body ? partsOf(body) : []) {
    const key = member.getChild("PropertyDefinition") ?? member.getChild("VariableName");
    const value = (member.getChild("Equals") ?? member.getChild("AssignOp"))?.nextSibling;
    if (key && value) fields.set(script.textOf(key), script.textOf(value));
  }
  return (
    /^"_+"/.test(fields.get("name") ?? "") &&
    fields.has("description") &&
    [...fields.keys()].some((key) => isSchemaKey(key) || FRAMEWORK_SCHEMA_KEY.test(key))
  );
}

/** `{name, parameters}` alone may as well be a call. */
function isDefinition(fields: Fields, script: Script): boolean {
  const [key, schema] = [...fields].find(([each]) => isSchemaKey(each)) ?? [];
  if (!schema) return false;
  const isPlain = key === "parameters" && !fieldsOf(schema, script).has("properties");
  return fields.has("description") || (fields.has("name") && !isPlain);
}

/** Whether it stands in a function or a loop, and so can take a different value each time. */
function isRepeated({ parent }: SyntaxNode): boolean {
  return (
    parent !== null &&
    (/Function|Method|^For|Comprehension/.test(parent.name) || isRepeated(parent))
  );
}

/** As in `tools.map((tool) => ({ name: tool.name, … }))`, which defines nothing new. */
function copiesAnother(fields: Fields, script: Script): boolean {
  const [, schema] = [...fields].find(([key]) => isSchemaKey(key)) ?? [];
  const properties = schema && fieldsOf(schema, script).get("properties");
  const hasOwnParameters = properties && fieldsOf(properties, script).size > 0;
  if (hasOwnParameters) return false;
  const texts = ["name", "description"].flatMap((key) => fields.get(key) ?? []);
  return texts.every((value) => /^[a-z_]/.test(script.textOf(value)));
}

/** A definition with its provider's wrapper, and the list that it stands in. */
function withSurroundings(node: SyntaxNode, script: Script): SyntaxNode {
  const value = (node.name === "ArgList" && node.parent) || node;
  const { parent } = value;
  if (parent?.name === "ArrayExpression") return withSurroundings(parent, script);
  const holder = parent?.name === "Property" ? parent.parent : parent;
  const isWrapped =
    holder &&
    [...fieldsOf(holder, script)].some(
      ([key, { from }]) => from === value.from && WRAPPER.test(key),
    );
  return isWrapped ? withSurroundings(holder, script) : value;
}

class Search {
  /** Where each object and key that has been read begins. */
  private readonly read = new Set<number>();
  private readonly definitions: Span[] = [];
  readonly found: SourceNode[] = [];

  constructor(
    private readonly script: Script,
    private readonly reader: Reader,
    known: SourceNode[],
  ) {
    known.forEach((node) => this.remember(node));
  }

  private remember(node: SourceNode, seen = new Set<SourceNode>()): void {
    if (node.kind === "scalar" || seen.has(node)) return;
    seen.add(node);
    this.read.add(node.span.from);
    if (node.kind === "array") return node.items.forEach((item) => this.remember(item, seen));
    for (const entry of node.entries) {
      this.read.add(entry.keySpan.from);
      this.remember(entry.node, seen);
    }
  }

  private take(expression: SyntaxNode): void {
    this.script.refuseErrorsIn(expression);
    const value = this.reader.evaluate(expression, this.script);
    for (const item of value.kind === "array" ? value.items : [value])
      if (!this.read.has(item.span.from)) this.found.push(item);
    this.remember(value);
  }

  /** Whether it is a definition, in which there is then no more to find. */
  visitMapping(node: SyntaxNode): boolean {
    const { script } = this;
    const fields = fieldsOf(node, script);
    if (!isDefinition(fields, script) && !isFrameworkDefinition(node, fields, script)) return false;
    this.definitions.push({ from: node.from, to: node.to });
    // A base that was spread into a tool has lent it some of its keys.
    if ([node, ...partsOf(node)].some(({ from }) => this.read.has(from))) return true;
    try {
      this.take(withSurroundings(node, script));
    } catch (error) {
      if (!(error instanceof ReadFault) || !isRepeated(node) || !copiesAnother(fields, script))
        throw error;
    }
    return true;
  }

  private isPartOfTools(variable: string | undefined): boolean {
    const value = this.script.valueOf(variable ?? "");
    return value !== undefined && (this.read.has(value.span.from) || this.isToolList(variable));
  }

  private isToolList(variable: string | undefined): boolean {
    const value = this.script.valueOf(variable ?? "");
    const [first] = value?.kind === "array" ? value.items : [];
    return first !== undefined && holdsTool(first) && this.read.has(first.span.from);
  }

  /** What is added to a list of tools is read. Any other change to a tool would go unseen. */
  visitChange(node: SyntaxNode): void {
    const [target, operand] = [node.firstChild, node.lastChild];
    if (!target || !operand) return;
    const text = this.script.textOf(target);
    const isCall = node.name === "CallExpression";
    const list = isCall ? ADDS.exec(text)?.[1] : node.name === "UpdateStatement" && text;
    if (list && this.isToolList(list)) {
      const added = isCall ? partsOf(operand).filter(({ name }) => name !== "Spread") : [operand];
      return added.forEach((each) => this.take(each));
    }
    const changed = (isCall ? CHANGES : /^(\w+)[.[]/).exec(text)?.[1];
    if (this.isPartOfTools(changed)) throw needsRunning(node);
  }

  /** After a syntax error the parser may take a definition for something else. */
  refuseHiddenDefinitions(): void {
    const { script, definitions } = this;
    if (!script.hasErrors) return;
    for (const { 0: key, index } of script.code.skeleton.matchAll(/(?:\b\w+|"_+")(?=: ?\{)/g)) {
      const isSeen = definitions.some(({ from, to }) => from <= index && index < to);
      if (!isSeen && isSchemaKey(keyAt({ from: index, to: index + key.length }, script)))
        script.refuseErrorsIn({ from: 0, to: Infinity });
    }
  }
}

const FUNCTION =
  /^(?:Function(?:Declaration|Expression|Definition)|ArrowFunction|MethodDeclaration)$/;
const CLASS = /^Class(?:Declaration|Expression|Definition)$/;
const CHANGE = /^(?:CallExpression|AssignmentExpression|AssignStatement|UpdateStatement)$/;

function nestedTools(
  tree: Tree,
  script: Script,
  reader: Reader,
  known: SourceNode[],
): SourceNode[] {
  const search = new Search(script, reader, known);
  tree.iterate({
    enter({ name, node }) {
      if (MAPPING.test(name) && search.visitMapping(node)) return false;
      if (CLASS.test(name) && isToolClass(node, script))
        throw new ReadFault(
          { from: node.from, to: node.to },
          "This class makes a tool when the program runs, and nothing is run here. Print the tools as JSON, and give that.",
        );
      if (FUNCTION.test(name)) {
        const parameters = node.getChild("ParamList");
        script.enterFunction(parameters ? (script.textOf(parameters).match(/\w+/g) ?? []) : []);
      }
      if (CHANGE.test(name)) search.visitChange(node);
      if (/^(?:Block|Body)$/.test(node.parent?.name ?? "")) reader.readStatement(node, script);
      return true;
    },
    leave({ name }) {
      if (FUNCTION.test(name)) script.leaveFunction();
    },
  });
  search.refuseHiddenDefinitions();
  return search.found;
}

/** The tools of a program, or else its last value. */
export function readProgram(tree: Tree, script: Script, reader: Reader): SourceNode {
  for (const statement of partsOf(tree.topNode)) reader.readStatement(statement, script);
  const { tools, lastValue } = script.results();
  const all = [...tools, ...nestedTools(tree, script, reader, tools)];
  const wanted = all.some(isSurelyTool) ? all.filter((node) => !isOtherRecord(node)) : all;
  if (wanted.length < 2) return wanted[0] ?? lastValue();
  const items = wanted.flatMap((node) => (node.kind === "array" ? node.items : [node]));
  return { kind: "array", span: { from: 0, to: script.code.skeleton.length }, items };
}

function isSurelyTool(node: SourceNode): boolean {
  return keysIn(node).some((key) => isSchemaKey(key) || WRAPPER.test(key) || key === "tools");
}

/** It has a name, as a server or a user does, and is plainly no tool. */
function isOtherRecord(node: SourceNode): boolean {
  const keys = keysIn(node);
  if (isSurelyTool(node) || !keys.includes("name")) return false;
  const isDescribed = keys.includes("description") || keys.includes("type");
  return keys.includes("version") || (!isDescribed && keys.some((key) => key !== "name"));
}
