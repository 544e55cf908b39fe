// From a YAML or JSON file to its value.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { InputError } from "@socialrec/graph-data";
import { type Document, isPair, parseDocument, visit, type YAMLError } from "yaml";

function textOf(path: string): string {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("it is not UTF-8 text. Save it as UTF-8.");
  // YAML takes neither a lone carriage return for a line end, nor the no-break space of a web page for a space.
  return bytes.toString().replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}

/** The YAML parser's error message, reworded where it would mislead. */
function causeOf({ code, message, linePos }: YAMLError, text: string): string {
  const at = linePos?.[0].line ?? 1;
  const line = text.split("\n")[at - 1]?.trim() ?? "";
  if (code === "MULTIPLE_DOCS") return `a second document begins on line ${at}. A file holds one config.`;
  if (line.startsWith("```")) return `line ${at} is a Markdown code fence. Remove it.`;
  if (/^\/[/*]/.test(line)) return `line ${at} is a comment, and those begin with #.`;
  return message.trimEnd();
}

/** The keys whose values are names or prose, and those under which any word may be a key. */
const TEXTS = ["title", "note", "label", "id", "path", "referenceLabel", "baseline", "comparisons", "data"];
const OPEN = ["options", "policyOptions", "read", "seeds", "limit", "reference"];

/** `title: 2024` and `label: 1.10` are text as typed, though YAML takes them for numbers. */
function keepTexts(document: Document): void {
  visit(document, {
    Scalar(place, scalar, path) {
      const keys = path.filter(isPair).map(({ key }) => String(key));
      const isText = place !== "key" && TEXTS.includes(keys.at(-1) ?? "") && !keys.some((key) => OPEN.includes(key));
      if (isText && scalar.value !== null) scalar.value = scalar.source;
    },
  });
}

/** @param name what messages call the file */
export function readConfigFile(path: string, name: string): unknown {
  try {
    const text = textOf(path);
    // JSON is YAML too, and this parser, unlike JSON.parse, refuses a repeated key.
    const document = parseDocument(text, { merge: true, schema: /\.json$/i.test(path) ? "json" : "core" });
    const [fault] = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    if (fault) throw new Error(causeOf(fault, text));
    if (document.contents === null) throw new Error("it is empty.");
    keepTexts(document);
    return document.toJS();
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${(error as Error).message}`);
  }
}
