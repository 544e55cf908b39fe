import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { expect, it } from "vitest";
import { root, run } from "./workspace";

const pages = run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md")
  .split("\0")
  .filter((page) => page !== "" && existsSync(join(root, page)));

function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const plainText = (token) => token.tokens?.map(plainText).join("") ?? token.text;

/** The anchors that GitHub gives a page's headings. It shows a folder as its README. */
function anchorsOf(target) {
  const file = target.endsWith(".md") ? target : join(target, "README.md");
  const slugger = new Slugger();
  return existsSync(file) ? tokensOf(file, "heading").map((heading) => slugger.slug(plainText(heading))) : [];
}

it.each(pages)("every relative link and anchor in %s resolves", (page) => {
  const file = join(root, page);
  const broken = tokensOf(file, "link", "image")
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href))
    .filter((href) => {
      const [path, anchor] = href.split("#").map(decodeURIComponent);
      const target = path === "" ? file : resolve(dirname(file), path);
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});
