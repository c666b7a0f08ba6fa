import type { ReactElement } from "react";
import type { Turn } from "./figures.ts";
import { countOf, formatCompact, formatNumber } from "./format.ts";

const [WIDTH, HEIGHT] = [352, 148];
const PLOT = { left: 30, right: WIDTH - 8, top: 8, bottom: HEIGHT - 18 };
const MIN_TURNS = 8;

interface ContextChartProps {
  turns: Turn[];
  atTokens: number;
}

export function ContextChart({ turns, atTokens }: ContextChartProps): ReactElement {
  const last = turns.at(-1);
  const lastNumber = Math.max(last?.number ?? 0, MIN_TURNS);
  const sizes = turns.flatMap(({ tokens, uncompacted }) => [tokens, uncompacted]);
  const most = Math.max(atTokens * 1.25, ...sizes);
  const rules = multiplesOf(stepFor(most / 4), most);

  const x = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / lastNumber;
  const y = (tokens: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * tokens) / most;
  const line = (key: "tokens" | "uncompacted"): string =>
    turns.map((turn) => `${x(turn.number)},${y(turn[key])}`).join(" ");

  return (
    <section aria-labelledby="chart-title">
      <h3 id="chart-title">Context tokens per turn</h3>
      <svg className="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        {rules.map((tokens) => (
          <g key={tokens} transform={`translate(0 ${y(tokens)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 6} dy="0.35em" textAnchor="end">
              {formatCompact(tokens)}
            </text>
          </g>
        ))}
        {multiplesOf(stepFor(lastNumber / 8), lastNumber)
          .slice(1)
          .map((turn) => (
            <text key={turn} x={x(turn)} y={HEIGHT - 3} textAnchor="middle">
              {turn}
            </text>
          ))}
        {last && (
          <polygon
            points={`${x(turns[0]!.number)},${y(0)} ${line("tokens")} ${x(last.number)},${y(0)}`}
          />
        )}
        <g className="threshold" transform={`translate(0 ${y(atTokens)})`}>
          <line x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left + 2} y={-4}>
            Threshold
          </text>
        </g>
        <polyline className="uncompacted" points={line("uncompacted")} />
        <polyline points={line("tokens")} />
        {turns.map(({ number, tokens }) => (
          <circle key={number} cx={x(number)} cy={y(tokens)} r={lastNumber > 40 ? 1 : 2.5}>
            <title>{`Turn ${number}: ${countOf(tokens, "token")}`}</title>
          </circle>
        ))}
      </svg>
      <dl className="legend">
        <div>
          <dt>With compaction</dt>
          <dd>{formatNumber(last?.tokens ?? 0)}</dd>
        </div>
        <div className="uncompacted" title="An estimate: adds back what each summary took out.">
          <dt>Without</dt>
          <dd>
            {last?.uncompacted !== last?.tokens && "~"}
            {formatNumber(last?.uncompacted ?? 0)}
          </dd>
        </div>
      </dl>
    </section>
  );
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches `rough`. */
function stepFor(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

function multiplesOf(step: number, most: number): number[] {
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}
