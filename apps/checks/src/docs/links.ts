import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import GithubSlugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString } from "mdast-util-to-string";
import { visit } from "unist-util-visit";

/** A page's links to a file or a heading that the repository does not have. */
export function brokenLinksOf(page: string): string[] {
  const broken: string[] = [];
  visit(fromMarkdown(readFileSync(page)), (node) => {
    if (node.type !== "link" && node.type !== "image") return;
    if (URL.canParse(node.url) || leadsSomewhere(page, node.url)) return;
    broken.push(`line ${node.position!.start.line}: ${node.url}`);
  });
  return broken;
}

function leadsSomewhere(page: string, url: string): boolean {
  const [path, anchor] = url.split("#");
  const target = path ? resolve(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  const anchors: string[] = [];
  visit(fromMarkdown(readFileSync(page)), "heading", (heading) => {
    anchors.push(slugger.slug(toString(heading)));
  });
  return anchors;
}
