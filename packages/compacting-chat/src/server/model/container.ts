import type { ModelRequest } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { ApiFailure } from "./api-failure.ts";

// A chat keeps the container that its code ran in. The id travels sealed, because the API key can
// open any container of the workspace.

export interface Container {
  id: string;
  expires_at?: string;
}

export async function sealContainer(
  { seals, context }: Call,
  container: Container | undefined,
): Promise<string | undefined> {
  if (!container) return undefined;
  const { id, expires_at } = container;
  return seals.seal("container", context.user, { chatId: context.chatId, id, expires_at });
}

/** A seal that does not open costs the container, and the API starts a new one. */
export async function openContainer(
  { seals, context }: Call,
  { container }: ModelRequest,
): Promise<Container | undefined> {
  if (container === undefined) return undefined;
  const opened = await seals.open("container", context.user, container);
  return opened?.chatId === context.chatId ? opened : undefined;
}

/**
 * A container can be restored long after `expires_at`, so it is always tried. One that cannot be
 * is reported to get a plain 500.
 */
export function failedToRestore(container: Container | undefined, { status }: ApiFailure): boolean {
  return status === 500 && Date.parse(container?.expires_at ?? "") < Date.now();
}
