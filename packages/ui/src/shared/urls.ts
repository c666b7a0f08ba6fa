const LINK_PROTOCOLS = new Set(["http:", "https:", "mailto:"]);
const INLINE_IMAGE = /^data:image\/(png|jpeg|gif|webp);base64,/i;

function parse(url: string, base?: string): URL | undefined {
  try {
    return new URL(url, base);
  } catch {
    return undefined;
  }
}

/** The address to link to, or nothing for a script, a file, or a path inside the app. */
export function safeLink(href: string): string | undefined {
  const url = parse(href);
  return url && LINK_PROTOCOLS.has(url.protocol) ? url.href : undefined;
}

/** A path, query or fragment, which cannot leave the app however a browser reads it. */
export function isInApp(href: string): boolean {
  const base = "https://app.invalid";
  return /^[/?#]/.test(href) && parse(href, base)?.origin === base;
}

/** Loading an image sends its address, with any text that the model put there, to its host. */
export function safeImage(src: string, origins: readonly string[]): string | undefined {
  if (INLINE_IMAGE.test(src)) return src;
  const url = parse(src);
  if (url?.protocol !== "https:" && url?.protocol !== "http:") return undefined;
  return origins.some((origin) => parse(origin)?.origin === url.origin) ? url.href : undefined;
}

export function hostOf(href: string): string | undefined {
  return parse(href)?.host.replace(/^www\./, "") || undefined;
}
