import { type ReactElement, useEffect, useState } from "react";
import { thisVisit } from "./activity-store.ts";
import type { Activity } from "./activity.ts";
import { countOf } from "./format.ts";
import { countOverlaps, type Span, spansOf, withShortPauses } from "./spans.ts";

const WINDOW_MS = { least: 15_000, most: 90_000 };
const MAX_PAUSE_MS = 1000;
const TICK_MS = 200;
const LANES = { reply: "Replies", summary: "Summaries" };

export function Timeline({ activity }: { activity: Activity }): ReactElement {
  const [now, setNow] = useState(0);
  const spans = withShortPauses(spansOf(activity, thisVisit, now), MAX_PAUSE_MS);
  const isRunning = spans.some(({ outcome }) => outcome === "running");
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  const to = Math.max(WINDOW_MS.least, ...spans.map(({ end }) => end));
  const from = Math.max(to - WINDOW_MS.most, 0);
  const percent = (ms: number): string => `${(100 * ms) / (to - from)}%`;
  const overlaps = countOverlaps(spans);

  return (
    <section aria-labelledby="timeline-title">
      <h3 id="timeline-title">
        Timeline <small>{Math.round((to - from) / 1000)} s, pauses shortened</small>
      </h3>
      <div className="timeline" aria-hidden>
        {Object.entries(LANES).map(([kind, label]) => (
          <div key={kind} className="lane" data-kind={kind}>
            <span>{label}</span>
            <div>
              {spans
                .filter((span) => span.kind === kind && span.end > from)
                .map((span, index) => (
                  <i
                    key={index}
                    data-outcome={span.outcome}
                    title={describe(span)}
                    style={{
                      left: percent(Math.max(span.start - from, 0)),
                      right: percent(to - span.end),
                    }}
                  />
                ))}
            </div>
          </div>
        ))}
      </div>
      <p className="hint">
        {overlaps > 0
          ? `${countOf(overlaps, "reply", "replies")} went on while a summary was being written.`
          : "Replies go on while a summary is being written."}
      </p>
    </section>
  );
}

function describe({ start, end, outcome }: Span): string {
  return `${((end - start) / 1000).toFixed(1)} s, ${outcome}`;
}
