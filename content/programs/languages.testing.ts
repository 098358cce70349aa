/**
 * Builds and runs programs as a reader would, each in a process of its own. A program defines
 * `main(input)`. It is given a list of inputs, and its last line says what became of each.
 */
import { execFile } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const MODULES = path.resolve(import.meta.dirname, "../../node_modules");

export async function output(command, args, options) {
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.stdout}${error.stderr}`, { cause: error });
  }
}

const typescript = {
  lang: "ts",
  isAvailable: true,
  driver: `
const outcomes = [];
for (const input of JSON.parse(process.argv[2])) {
  try {
    outcomes.push({ value: await main(input) });
  } catch (error) {
    outcomes.push({ threw: String(error) });
  }
}
console.log(JSON.stringify(outcomes));
`,
  async build(folder, sources) {
    const files = Object.keys(sources).map((name) => `${name}.ts`);
    for (const [name, source] of Object.entries(sources))
      writeFileSync(path.join(folder, `${name}.ts`), source);
    writeFileSync(path.join(folder, "package.json"), '{"type": "module"}');
    symlinkSync(MODULES, path.join(folder, "node_modules"), "junction");
    const flags =
      "--module nodenext --target es2022 --lib es2022 --strict --skipLibCheck --types node";
    const tsc = path.join(MODULES, "typescript/bin/tsc");
    await output(process.execPath, [tsc, ...flags.split(" "), ...files], { cwd: folder });
  },
  commandFor: (name) => [process.execPath, `${name}.js`],
};

const python = {
  lang: "python",
  isAvailable: Boolean(process.env.LESSON_PYTHON),
  driver: `
import json as _json, sys as _sys

_outcomes = []
for _input in _json.loads(_sys.argv[1]):
    try:
        _outcomes.append({"value": main(_input)})
    except Exception as _error:
        _outcomes.append({"threw": f"{type(_error).__name__}: {_error}"})
print(_json.dumps(_outcomes))
`,
  build(folder, sources) {
    for (const [name, source] of Object.entries(sources))
      writeFileSync(path.join(folder, `${name}.py`), source);
  },
  commandFor: (name) => [process.env.LESSON_PYTHON, `${name}.py`],
};

export const LANGUAGES = [typescript, python];

/** The outcome for each input, and the lines that the program printed before them. */
export async function run(language, folder, name, inputs, address) {
  const [command, file] = language.commandFor(name);
  // Nothing is inherited, so that no real key or address can reach a program.
  const env = {
    OPENAI_BASE_URL: address,
    OPENAI_API_KEY: "stand-in",
    // Otherwise LiteLLM downloads its table of models.
    LITELLM_LOCAL_MODEL_COST_MAP: "True",
  };
  const text = await output(command, [file, JSON.stringify(inputs)], { cwd: folder, env });
  const printed = text.trimEnd().split(/\r?\n/);
  const outcomes = JSON.parse(printed.pop());
  return { outcomes, printed };
}
