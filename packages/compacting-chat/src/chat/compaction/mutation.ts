import { MutationObserver, QueryClient } from "@tanstack/react-query";

/** How long a finished compaction stays in an app's mutation cache, for its devtools. */
const MUTATION_GC_MS = 60_000;

/** Runs `work` as a mutation, and resolves to its result. */
export type Mutate = <T>(variables: { throughId?: string }, work: () => Promise<T>) => Promise<T>;

/**
 * The mutation is in the client's cache, where `useIsMutating` and the devtools see it. No component
 * observes it, so it outlives them. Apps persist and log that cache, so it holds no chat text: the
 * variables are an id, and the result passes it by.
 */
export function createMutate(appClient: QueryClient | undefined, chatId: string): Mutate {
  const client = appClient ?? new QueryClient();
  const gcTime = appClient ? MUTATION_GC_MS : 0;
  return <T>(variables: object, work: (() => Promise<T>) | undefined) =>
    // Settles with the work, since the callbacks of the app's cache can hold a mutation open.
    new Promise<T>((resolve, reject) => {
      const observer = new MutationObserver<void, Error, object>(client, {
        mutationKey: ["compacting-chat", chatId, "compact"],
        async mutationFn() {
          const result = work!();
          result.then(resolve, reject);
          await result;
        },
        // Each is set so that no default of the app pauses, repeats or delays a paid request.
        networkMode: "always",
        retry: false,
        gcTime,
        scope: undefined,
        onMutate: undefined,
        onSuccess: undefined,
        onError: undefined,
        onSettled: undefined,
      });
      void observer
        .mutate(variables)
        .catch(reject)
        .finally(() => {
          observer.reset();
          // The cache keeps the mutation for a while, and must not keep a closed chat with it.
          work = undefined;
        });
    });
}
