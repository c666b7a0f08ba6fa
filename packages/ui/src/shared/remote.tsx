"use client";
import { ImageOff } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useSettings } from "../context.ts";
import { hostOf, safeImage, safeLink } from "./urls.ts";

interface LinkProps {
  href: string | undefined;
  title?: string;
  children: ReactNode;
}

export function SafeLink({ href, title, children }: LinkProps): ReactElement {
  const safe = href && safeLink(href);
  if (!safe) return <span title={title}>{children}</span>;
  return (
    <a href={safe} title={title} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

export function SafeImage({ src, alt }: { src: string; alt: string }): ReactElement {
  const { labels, imageOrigins } = useSettings();
  const safe = safeImage(src, imageOrigins);
  if (safe) return <img className="cc-image" src={safe} alt={alt} referrerPolicy="no-referrer" />;
  return (
    <span className="cc-blocked-image">
      <ImageOff />
      {alt && <span>{alt}</span>}
      <small>{[labels.imageBlocked, hostOf(src)].filter(Boolean).join(" · ")}</small>
    </span>
  );
}
