/** Set by the `dev:live` script. An API key in the environment changes nothing. */
export const isLive = process.env.DEMO_MODEL === "live";
