/**
 * Says in words how two fingerprints differ, if they do. A fingerprint is `secret.system.tools`,
 * and those under different secrets cannot be compared.
 */
export function setupChange(
  before: string | undefined,
  now: string | undefined,
): string | undefined {
  const [secret, system, tools] = now?.split(".") ?? [];
  const [oldSecret, oldSystem, oldTools] = before?.split(".") ?? [];
  if (secret !== oldSecret) return undefined;
  const changed = [system !== oldSystem && "the system prompt", tools !== oldTools && "the tools"];
  return changed.some(Boolean) ? `${changed.filter(Boolean).join(" and ")} changed` : undefined;
}
