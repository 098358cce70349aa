import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Code } from "./code";
import { evaluateIdiom } from "./idioms";
import { readProgram } from "./nested-tools";
import {
  Entries,
  joinStrings,
  keyOf,
  needsRunning,
  partsOf,
  scalar,
  Script,
  spanOf,
  spreadItems,
} from "./script";
import type { SourceNode } from "./source";

/** `dict`, and the classes of SDKs whose keyword arguments are the fields of a definition. */
const BUILDS_MAPPING = /^dict$|(?:Tool|Declaration|Definition|Schema|Param)$/;

function sequence(node: SyntaxNode, script: Script): SourceNode {
  let items: SourceNode[] = [];
  for (const part of partsOf(node)) {
    if (part.name === "*") continue;
    if (part.prevSibling?.name === "*") items = spreadItems(items, evaluate(part, script), part);
    else items.push(evaluate(part, script));
  }
  return { kind: "array", span: spanOf(node), items };
}

/** Reads `{"key": value}` and the arguments of `dict(key=value)` alike. */
function mapping(node: SyntaxNode, script: Script): SourceNode {
  const entries = new Entries();
  const parts = partsOf(node).filter((part) => part.name !== "AssignOp");
  for (let index = 0; index < parts.length; index += 2) {
    const [key, value] = parts.slice(index, index + 2);
    if (!key || !value) throw needsRunning(node);
    if (key.name === "**") {
      entries.spread(evaluate(value, script), value);
      continue;
    }
    const isKeyword = key.nextSibling?.name === "AssignOp";
    if (!isKeyword && node.name === "ArgList") throw needsRunning(node);
    const name = isKeyword ? script.textOf(key) : keyOf(evaluate(key, script));
    entries.add({ key: name, keySpan: spanOf(key), node: evaluate(value, script) });
  }
  return entries.toNode(node);
}

function evaluate(node: SyntaxNode, script: Script): SourceNode {
  const parts = partsOf(node);
  const [first, second, third] = parts;
  const evaluateAll = (nodes: SyntaxNode[]): SourceNode[] => nodes.map((n) => evaluate(n, script));
  switch (node.name) {
    case "String":
      return scalar(node, script.code.stringAt(node.from));
    case "ContinuedString":
      return joinStrings(node, evaluateAll(parts));
    case "Number":
    case "UnaryExpression":
      return script.number(node);
    case "Boolean":
    case "None":
    case "VariableName":
      return script.lookUp(node);
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return sequence(node, script);
    case "DictionaryExpression":
      return mapping(node, script);
    case "ParenthesizedExpression":
      if (first) return evaluate(first, script);
      break;
    case "BinaryExpression":
      if (first && second && third && script.textOf(second) === "+") {
        return joinStrings(node, evaluateAll([first, third]));
      }
      break;
    case "CallExpression":
      if (first && second && BUILDS_MAPPING.test(script.textOf(first)))
        return mapping(second, script);
  }
  return evaluateIdiom(node, script, evaluate);
}

/** Code copied from inside a function is indented as a whole, which Python does not allow. */
function dedent(text: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? "";
  if (!indent) return text;
  return text.replace(new RegExp(`^${indent}`, "gm"), "\n".repeat(indent.length));
}

function readStatement(statement: SyntaxNode, script: Script): void {
  const parts = partsOf(statement);
  const [target, expression] = [parts[0], parts.at(-1)];
  const isAssignment = statement.name === "AssignStatement";
  if (!target || !expression || (!isAssignment && statement.name !== "ExpressionStatement")) return;
  const name = isAssignment ? script.textOf(target) : undefined;
  script.bind(name, expression, () => evaluate(expression, script));
}

export function parse(code: Code): SourceNode {
  const tree = parser.parse(`${dedent(code.skeleton).replace(/,$/, "")}\n`);
  return readProgram(tree, new Script(code, tree), { evaluate, readStatement });
}
