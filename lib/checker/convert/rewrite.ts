/** Says in other words what a target has no keyword for. Each changes a schema in place. */
import { isObject, isOfType, type Json, type JsonObject } from "../json";
import { isRecursive, referencedBy } from "../schema/references";
import { subschemasOf } from "../schema/walk";
import { propertiesOf, requiredOf } from "../targets/restrictions/each";
import type { Change } from "../targets/target";
import { code, listOf } from "../wording";
import { describe, moveToDescription, without } from "./describe";

type Rewrite = (schema: JsonObject, root: JsonObject) => Change | undefined;

const CONSTRAINS =
  /^(?:min|max|exclusive|additional|unevaluated|dependen|pattern|propertyNames|content)|^(?:multipleOf|uniqueItems|contains|enum|not|if|then|else|format|default|examples)$/;

const branchesOf = (value: Json | undefined): JsonObject[] =>
  Array.isArray(value) ? value.filter(isObject) : [];

const resolved = (schema: JsonObject, root: JsonObject): JsonObject =>
  structuredClone({
    ...referencedBy(schema, root),
    ...Object.fromEntries(Object.entries(schema).filter(([key]) => key !== "$ref")),
  });

/** Where the two disagree the outer one holds, and the description has the other. */
function absorb(schema: JsonObject, member: JsonObject): void {
  for (const [keyword, value] of Object.entries(member)) {
    if (keyword === "required")
      schema.required = [...new Set([...requiredOf(schema), ...requiredOf(member)])];
    else if (keyword === "properties" && isObject(value)) {
      const own = propertiesOf(schema);
      for (const [name, property] of Object.entries(value))
        if (Object.hasOwn(own, name) && isObject(own[name]) && isObject(property))
          absorb(own[name], property);
      schema.properties = { ...value, ...own };
    } else if (!Object.hasOwn(schema, keyword)) Object.assign(schema, { [keyword]: value });
    else if (CONSTRAINS.test(keyword) && JSON.stringify(schema[keyword]) !== JSON.stringify(value))
      describe(schema, `Must also satisfy ${JSON.stringify({ [keyword]: value })}.`);
  }
}

const inline: Rewrite = (schema, root) => {
  const target = referencedBy(schema, root);
  if (!target || isRecursive(schema, root)) return undefined;
  const name = String(without(schema, "$ref"));
  absorb(schema, structuredClone(target));
  return { message: `Wrote out ${code(name)} in its place.` };
};

/** They go once nothing refers to them. */
const dropDefinitions =
  (keyword: string): Rewrite =>
  (schema, root) => {
    if (subschemasOf(root, "").some((each) => "$ref" in each.schema)) return undefined;
    without(schema, keyword);
    return { message: `Removed ${code(keyword)}, which nothing refers to now.` };
  };

const mergeAllOf: Rewrite = (schema, root) => {
  if (branchesOf(schema.allOf).some((member) => isRecursive(member, root))) return undefined;
  for (const member of branchesOf(without(schema, "allOf"))) absorb(schema, resolved(member, root));
  return { message: "Merged the members of `allOf`." };
};

/** An object that must match one of several shapes becomes one that has the fields of them all. */
function flattenUnion(schema: JsonObject, keyword: string, root: JsonObject): Change {
  const branches = branchesOf(schema[keyword]).map((branch) => resolved(branch, root));
  const own = propertiesOf(schema);
  for (const name of new Set(branches.flatMap((branch) => Object.keys(propertiesOf(branch))))) {
    const forms = new Map(
      branches
        .flatMap((branch) =>
          Object.hasOwn(propertiesOf(branch), name) ? [propertiesOf(branch)[name] ?? {}] : [],
        )
        .map((form) => [JSON.stringify(form), form]),
    );
    const [only = {}] = forms.values();
    if (!Object.hasOwn(own, name))
      schema.properties = {
        ...propertiesOf(schema),
        [name]: forms.size > 1 ? { anyOf: [...forms.values()] } : only,
      };
  }
  const onlyDemands = branches.every((branch) =>
    Object.keys(branch).every((key) => ["required", "type", "title"].includes(key)),
  );
  if (onlyDemands) {
    without(schema, keyword);
    const choices = branches.map((branch) => listOf(requiredOf(branch)));
    describe(
      schema,
      `Give ${keyword === "oneOf" ? "exactly" : "at least"} one of these: ${choices.join("; ")}.`,
    );
  } else {
    schema[keyword] = branches;
    moveToDescription(schema, keyword);
  }
  return {
    message: `Listed the fields of every branch of ${code(keyword)}, and moved the choice between them into the description. Your own code must now see to it.`,
    affectsCalls: !onlyDemands,
  };
}

const union =
  (keyword: string): Rewrite =>
  (schema, root) => {
    if (schema === root || "properties" in schema || (keyword === "oneOf" && "anyOf" in schema))
      return flattenUnion(schema, keyword, root);
    if (keyword === "oneOf") {
      schema.anyOf = without(schema, "oneOf");
      return {
        message: "Wrote `oneOf` as `anyOf`, which also allows a value that fits several branches.",
      };
    }
    const type = without(schema, "type");
    schema.anyOf = branchesOf(schema.anyOf).map((branch) => ({ type, ...branch }));
    return { message: "Moved `type` into each branch of `anyOf`." };
  };

const constant: Rewrite = (schema) => {
  if (typeof schema.const !== "string") return moveToDescription(schema, "const");
  schema.enum = [without(schema, "const")];
  return { message: "Wrote `const` as an `enum` of one value." };
};

const tuple: Rewrite = (schema) => {
  const forms = [
    ...branchesOf(schema.prefixItems),
    ...(isObject(schema.items) ? [schema.items] : []),
  ];
  const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
  const change = moveToDescription(schema, "prefixItems");
  schema.items = distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? {});
  return { ...change, affectsCalls: true };
};

const REWRITES: Record<string, Rewrite> = {
  $ref: inline,
  $defs: dropDefinitions("$defs"),
  definitions: dropDefinitions("definitions"),
  allOf: mergeAllOf,
  oneOf: union("oneOf"),
  anyOf: union("anyOf"),
  const: constant,
  prefixItems: tuple,
};

/** Gives nothing when the keyword has to stay. */
export function rewriteKeyword(
  schema: JsonObject,
  keyword: string,
  root: JsonObject,
): Change | undefined {
  if (!Object.hasOwn(schema, keyword)) return undefined;
  if (Object.hasOwn(REWRITES, keyword)) return REWRITES[keyword]?.(schema, root);
  if (CONSTRAINS.test(keyword))
    return { ...moveToDescription(schema, keyword), affectsCalls: keyword === "patternProperties" };
  without(schema, keyword);
  return { message: `Removed ${code(keyword)}, which constrains nothing.` };
}

const OF_TYPE: Record<string, string[]> = {
  string: ["enum", "format", "pattern", "minLength", "maxLength"],
  array: ["items", "minItems", "maxItems", "uniqueItems"],
  object: ["properties", "required", "additionalProperties"],
};

export function splitTypeList(schema: JsonObject): Change {
  const listed = [schema.type].flat();
  const types = listed.filter((type) => type !== "null").map(String);
  if (types.length < listed.length) {
    schema.nullable = true;
    if (Array.isArray(schema.enum) && schema.enum.includes(null))
      schema.enum = schema.enum.filter((member) => member !== null);
  }
  schema.type = types[0] ?? "null";
  if (types.length < 2)
    return { message: "Wrote the list of types as one, with `nullable` for null." };
  without(schema, "type");
  if (Array.isArray(schema.enum) && schema.enum.some((member) => typeof member !== "string"))
    moveToDescription(schema, "enum");
  const nullable = "nullable" in schema && { nullable: without(schema, "nullable") };
  schema.anyOf = types.map((type) => {
    const own = (OF_TYPE[type] ?? []).filter((keyword) => keyword in schema);
    return {
      type,
      ...nullable,
      ...Object.fromEntries(own.map((keyword) => [keyword, without(schema, keyword)])),
    };
  });
  return { message: "Wrote the list of types as `anyOf`." };
}

export function collapseNullBranch(schema: JsonObject): Change | undefined {
  const others = branchesOf(schema.anyOf)
    .filter(({ type }) => type !== "null")
    .map((branch) => ({ ...branch, nullable: true }));
  const [only] = others;
  if (!only) return undefined;
  schema.anyOf = others;
  if (others.length === 1) {
    without(schema, "anyOf");
    absorb(schema, only);
  }
  return { message: "Wrote the union with null as `nullable`." };
}

const APPLIES_TO: Record<string, RegExp> = {
  string: /^(?:format|pattern|m..Length)$/,
  integer: /^(?:m..imum|exclusiveM..imum|multipleOf)$/,
  number: /^(?:m..imum|exclusiveM..imum|multipleOf)$/,
};

/** One branch for each type, with the members and keywords that belong to it. */
export function splitEnumByType(schema: JsonObject): Change | undefined {
  const members = Array.isArray(schema.enum) ? schema.enum : [];
  const branches = [schema.type].flat().flatMap((type = null): JsonObject[] => {
    if (type === "null") return [{ type }];
    const own = members.filter((member) => isOfType(member, type));
    const keywords = Object.entries(schema).filter(([key]) => APPLIES_TO[String(type)]?.test(key));
    return own.length > 0 ? [{ type, enum: own, ...Object.fromEntries(keywords) }] : [];
  });
  const [only] = branches;
  if (!only || "anyOf" in schema) return undefined;
  const admitsNull = branches.some(({ type }) => type === "null") && !members.includes(null);
  for (const keyword of ["enum", ...branches.flatMap(Object.keys)]) without(schema, keyword);
  Object.assign(schema, branches.length > 1 ? { anyOf: branches } : only);
  const how = branches.length > 1 ? "`anyOf`, with a branch for each" : "one type";
  const more = admitsNull ? " Null is now allowed, as the type said and the `enum` did not." : "";
  return {
    message: `Wrote the list of types beside \`enum\` as ${how}.${more}`,
    affectsCalls: admitsNull,
  };
}
