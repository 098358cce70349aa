import { openaiChat, PLAIN_NAMES, plainNameCharacters } from "./openai";
import {
  descriptionNotText,
  duplicateNames,
  nameLength,
  schemaAbsent,
  strictAtAll,
} from "./restrictions/declaration";
import { mostTools } from "./restrictions/limits";
import { restrictions, type Target } from "./target";

const SDK = "@mistralai/mistralai@2.7.0";

export const mistral: Target = {
  id: "mistral",
  title: "Mistral",
  asOf: "2026-12-25",
  draft: "draft-07",
  names: PLAIN_NAMES,
  plain: [
    ...restrictions("refused", "mistralai/mistral-common", plainNameCharacters, nameLength(64)),
    ...restrictions("refused", SDK, schemaAbsent, descriptionNotText),
    // It publishes no limit, so what another provider refuses is not vouched for.
    ...restrictions("unknown", SDK, duplicateNames, mostTools(128)),
  ],
  strict: restrictions("unknown", SDK, strictAtAll),
  wrap: openaiChat.wrap,
};
