"use client";
import type { ReactElement } from "react";
import { useLabels } from "../context.ts";
import { SafeLink } from "../shared/remote.tsx";
import { hostOf } from "../shared/urls.ts";
import type { Source } from "./parts.ts";

export function Sources({ sources }: { sources: Source[] }): ReactElement {
  const labels = useLabels();
  return (
    <ol className="cc-sources" aria-label={labels.sources}>
      {sources.map(({ title, url, quotes }, index) => (
        <li key={index}>
          <SafeLink href={url} title={quotes.join("\n\n")}>
            <span className="cc-mark">{index + 1}</span>
            <strong>{title ?? url ?? labels.document}</strong>
            <q>{quotes[0]}</q>
            {url && <small>{hostOf(url)}</small>}
          </SafeLink>
        </li>
      ))}
    </ol>
  );
}
