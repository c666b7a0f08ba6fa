import { Unplug } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { formatNumber } from "../inspector/format.ts";
import { FAILURES, MAX_SUMMARY_SECONDS, SPEEDS } from "../model/conditions.ts";
import { isLive } from "../model/is-live.ts";
import { dropConnection, OUTAGE_SECONDS, useIsConnectionDown } from "./connection.ts";
import { Select } from "./select.tsx";
import { useSettings } from "./settings.ts";

export function Controls(): ReactElement {
  const { atTokens, summarySeconds, speed, failure } = useSettings();
  return (
    <section className="controls" aria-labelledby="controls-title">
      <h2 id="controls-title">Controls</h2>
      <Slider
        label="Summarize at"
        unit="tokens"
        range={{ min: 600, max: 6000, step: 100 }}
        value={atTokens}
        onChange={(value) => useSettings.setState({ atTokens: value })}
      />
      {!isLive && (
        <>
          <Slider
            label="Summary delay"
            unit="s"
            range={{ min: 0, max: MAX_SUMMARY_SECONDS, step: 1 }}
            value={summarySeconds}
            onChange={(value) => useSettings.setState({ summarySeconds: value })}
          />
          <div className="field">
            <span>Reply speed</span>
            <Select
              label="Reply speed"
              options={SPEEDS}
              value={speed}
              onChange={(value) => useSettings.setState({ speed: value })}
            />
          </div>
          <div className="field" data-alert={failure !== "none"}>
            <span>Failure to inject</span>
            <Select
              label="Failure to inject"
              options={FAILURES}
              value={failure}
              onChange={(value) => useSettings.setState({ failure: value })}
            />
          </div>
        </>
      )}
      <DropConnection />
    </section>
  );
}

function DropConnection(): ReactElement {
  const isDown = useIsConnectionDown();
  return (
    <button
      type="button"
      className="button"
      title="Press it during a reply. The server goes on writing, and the page catches up."
      aria-disabled={isDown}
      onClick={dropConnection}
    >
      <Unplug /> {isDown ? `Offline for ${OUTAGE_SECONDS} seconds…` : "Drop the connection"}
    </button>
  );
}

interface SliderProps {
  label: string;
  unit: string;
  range: { min: number; max: number; step: number };
  value: number;
  onChange: (value: number) => void;
}

function Slider({ label, unit, range, value, onChange }: SliderProps): ReactElement {
  const text = `${formatNumber(value)} ${unit}`;
  const filled = (value - range.min) / (range.max - range.min);
  return (
    <div className="field">
      <span>
        {label} <b>{text}</b>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        {...range}
        value={value}
        style={{ "--filled": filled } as CSSProperties}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
    </div>
  );
}
