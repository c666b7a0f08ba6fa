import type { NextConfig } from "next";

export default {
  // Fixed when the app is compiled, so that the page and the routes cannot disagree.
  env: { DEMO_MODEL: process.env.DEMO_MODEL === "live" ? "live" : "simulated" },
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
