"use client";
import { ImageOff } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useSettings } from "../context.ts";
import { hostOf, isInApp, safeImage, safeLink } from "./urls.ts";

interface LinkProps {
  href: string | undefined;
  title?: string;
  children: ReactNode;
}

export function SafeLink({ href, title, children }: LinkProps): ReactElement {
  const { a: Custom } = useSettings().elements;
  // Only the app knows which of its paths are safe to offer, and how to go to them.
  if (Custom && href && isInApp(href))
    return (
      <Custom href={href} title={title}>
        {children}
      </Custom>
    );
  const safe = href && safeLink(href);
  if (!safe) return <span title={title}>{children}</span>;
  const Link = Custom ?? "a";
  return (
    <Link href={safe} title={title} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </Link>
  );
}

interface ImageProps {
  src: string;
  alt: string;
  title?: string;
}

export function SafeImage({ src, alt, title }: ImageProps): ReactElement {
  const { labels, imageOrigins, elements } = useSettings();
  const { img: Image = "img" } = elements;
  const safe = safeImage(src, imageOrigins);
  if (safe)
    return (
      <Image className="cc-image" src={safe} alt={alt} title={title} referrerPolicy="no-referrer" />
    );
  return (
    <span className="cc-blocked-image">
      <ImageOff />
      {alt && <span>{alt}</span>}
      <small>{[labels.imageBlocked, hostOf(src)].filter(Boolean).join(" · ")}</small>
    </span>
  );
}
