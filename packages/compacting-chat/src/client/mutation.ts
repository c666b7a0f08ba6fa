import type { Session } from "./session.ts";

const GC_MS = 60_000;

/**
 * Runs a compaction in the app's mutation cache, where `useIsMutating` and the devtools see it.
 * No component observes it, so it outlives them. Apps persist and log that cache, so the
 * variables hold an id and the result nothing.
 */
export function runAsMutation(
  { queryClient, id }: Session,
  variables: { throughId: string | undefined },
  work: (() => Promise<void>) | undefined,
): Promise<void> {
  const mutationFn = (): Promise<void> => work?.() ?? Promise.resolve();
  // With no provider nothing could read the cache, so the app is spared its code.
  if (!queryClient) return Promise.resolve().then(mutationFn);
  const mutation = queryClient.getMutationCache().build<void, Error, object, unknown>(queryClient, {
    mutationKey: ["compacting-chat", id, "compact"],
    mutationFn,
    // Each is set so that no default of the app pauses, repeats or delays a paid request.
    networkMode: "always",
    retry: false,
    gcTime: GC_MS,
    scope: undefined,
    onMutate: undefined,
    onSuccess: undefined,
    onError: undefined,
    onSettled: undefined,
  });
  // The cache keeps the mutation for a while, and must not keep a closed chat with it.
  return mutation.execute(variables).finally(() => (work = undefined));
}
