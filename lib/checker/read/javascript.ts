import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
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

const programParser = parser.configure({ dialect: "ts" });
const expressionParser = parser.configure({ dialect: "ts", top: "SingleExpression" });

function array(node: SyntaxNode, script: Script): SourceNode {
  let items: SourceNode[] = [];
  for (const part of partsOf(node)) {
    if (part.name === "Spread") continue;
    if (part.prevSibling?.name === "Spread")
      items = spreadItems(items, evaluate(part, script), part);
    else items.push(evaluate(part, script));
  }
  return { kind: "array", span: spanOf(node), items };
}

function object(node: SyntaxNode, script: Script): SourceNode {
  const entries = new Entries();
  for (const property of partsOf(node)) {
    const [key, value] = partsOf(property);
    if (!key) throw needsRunning(property);
    if (key.name === "Spread" && value) {
      entries.spread(evaluate(value, script), value);
      continue;
    }
    const name =
      key.name === "PropertyDefinition" ? script.textOf(key) : keyOf(evaluate(key, script));
    const entryNode = value ? evaluate(value, script) : script.lookUp(key);
    entries.add({ key: name, keySpan: spanOf(key), node: entryNode });
  }
  return entries.toNode(node);
}

function evaluate(node: SyntaxNode, script: Script): SourceNode {
  const [first, operator, second] = partsOf(node);
  switch (node.name) {
    case "String":
      return scalar(node, script.code.stringAt(node.from));
    case "Number":
    case "UnaryExpression":
      return script.number(node);
    case "BooleanLiteral":
    case "null":
    case "VariableName":
    case "PropertyDefinition":
      return script.lookUp(node);
    case "ArrayExpression":
      return array(node, script);
    case "ObjectExpression":
      return object(node, script);
    case "ParenthesizedExpression":
      if (first) return evaluate(first, script);
      break;
    case "BinaryExpression":
      if (!first || !operator || !second) break;
      if (operator.name === "as" || operator.name === "satisfies") return evaluate(first, script);
      if (script.textOf(operator) !== "+") break;
      return joinStrings(node, [evaluate(first, script), evaluate(second, script)]);
  }
  return evaluateIdiom(node, script, evaluate);
}

function readStatement(node: SyntaxNode, script: Script): void {
  const bind = (name: string | undefined, expression: SyntaxNode): void =>
    script.bind(name, expression, () => evaluate(expression, script));

  if (/^(?:ExportDeclaration|ExpressionStatement)$/.test(node.name)) {
    const content = partsOf(node).at(-1);
    if (content) readStatement(content, script);
  } else if (/^(?:VariableDeclaration|AssignmentExpression)$/.test(node.name)) {
    for (const equals of node.getChildren("Equals")) {
      const before = equals.prevSibling;
      const target = before?.name === "TypeAnnotation" ? before.prevSibling : before;
      if (target && equals.nextSibling) bind(script.textOf(target), equals.nextSibling);
    }
  } else if (node.name.endsWith("Expression")) {
    bind(undefined, node);
  }
}

export function parse(code: Code): SourceNode {
  // At the start of a program `{` would open a block, not an object.
  const isBareObject = /^\s*\{/.test(code.skeleton);
  const tree = isBareObject
    ? expressionParser.parse(code.skeleton.replace(/[;,]$/, ""))
    : programParser.parse(code.skeleton);
  return readProgram(tree, new Script(code, tree), { evaluate, readStatement });
}
