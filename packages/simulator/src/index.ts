export { createSimulator } from "./simulator.ts";
export type {
  Cloud,
  EventSelector,
  Handle,
  Pace,
  Script,
  ScriptBlock,
  SimulatedRequest,
  Simulator,
  SimulatorOptions,
  StreamEvent,
} from "./types.ts";
