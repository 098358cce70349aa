export type FenceMeta = {
  title?: string;
  /** The name by which the tests in `content/programs` find and run it. */
  program?: string;
  /** The rules that the definition is said to break. Empty for `good`, undefined for no claim. */
  breaks?: string[];
};

/** Reads what follows the language of a code fence: `title="Before" bad=name-vague`. */
export function fenceMeta(meta: string | null | undefined): FenceMeta {
  const title = /title="([^"]*)"/.exec(meta ?? "");
  const rest = (meta ?? "").replace(title?.[0] ?? "", "");
  const claim = /(?:^|\s)(?:good|bad=([\w,-]+))/.exec(rest);
  const program = /\bprogram=([\w-]+)/.exec(rest)?.[1];
  return { title: title?.[1], program, breaks: claim ? (claim[1]?.split(",") ?? []) : undefined };
}
