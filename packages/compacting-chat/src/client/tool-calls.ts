import { factId } from "../conversation/log.ts";
import { toolOutput } from "../conversation/tool-output.ts";
import { type OpenCall, openCalls } from "../conversation/turn.ts";
import { type ChatError, messageOf } from "../protocol/errors.ts";
import type { ToolOutcome } from "../protocol/wire.ts";
import { onAbort } from "./async.ts";
import type { BrowserTool } from "./options.ts";
import type { Session } from "./session.ts";
import { checkOnline, checkUser, exchange } from "./transport.ts";

const UNKNOWN = failure("The call was interrupted, and its outcome is unknown: it may have run.");

/** Runs the open calls side by side. Resolves to false if some wait for the person. */
export async function answerCalls(session: Session, signal: AbortSignal): Promise<boolean> {
  for (;;) {
    const calls = openCalls(session.log, session.path);
    const ready = calls.filter(
      ({ id, needsApproval, isStarted }) =>
        isStarted || !needsApproval || session.decisions.has(id),
    );
    if (!ready[0]) return !calls[0];
    checkUser(session);
    // A call is sent once, so it must not be spent on a request that cannot leave.
    if (ready.some(({ seal, isStarted }) => seal && !isStarted)) checkOnline(session);
    await onAbort(
      signal,
      () => closeCalls(session),
      () => Promise.all(ready.map((call) => answer(session, call, signal))),
    );
  }
}

/** Gives each open call an error result, so that a user message may follow. */
export function closeCalls(session: Session): void {
  for (const call of openCalls(session.log, session.path)) {
    if (call.isStarted) addResult(session, call, UNKNOWN);
    else if (call.needsApproval) deny(session, call);
    else addResult(session, call, failure("The call was cancelled before it ran."));
  }
}

async function answer(session: Session, call: OpenCall, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  if (call.isStarted) addResult(session, call, UNKNOWN);
  else if (typeof session.decisions.get(call.id) === "string") deny(session, call);
  else {
    const markId = factId("started", call.id);
    session.record({ kind: "started", id: markId, targetId: call.id });
    const outcome = call.seal
      ? await runOnServer(session, call, markId, signal)
      : await runInBrowser(session, call, signal);
    // After a stop the call has its result already, and a late one changes nothing.
    if (signal.aborted) return;
    addResult(session, call, outcome);
  }
  session.publish();
}

async function runInBrowser(
  { options: { tools = {} } }: Session,
  { id, use: { name, input } }: OpenCall,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  if (!Object.hasOwn(tools, name)) return failure(`The tool "${name}" is not available.`);
  try {
    // A copy, since a tool that changed its input would change the signed history.
    const run = tools[name] as BrowserTool<unknown>;
    return { content: toolOutput(await run(structuredClone(input), { id, signal })) };
  } catch (error) {
    return failure(messageOf(error));
  }
}

async function runOnServer(
  session: Session,
  { id, seal, messageId }: OpenCall,
  markId: string,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  const { saver, decisions, setup } = session;
  // A saved call with no saved mark would be offered again after a reload.
  await saver?.flush();
  if (saver?.isUnsaved(markId) && !saver.isUnsaved(messageId)) {
    return failure("The call did not run, because the chat could not be saved.");
  }
  let outcome = UNKNOWN;
  try {
    const approved = decisions.get(id) === true;
    const request = { kind: "tool", seal: seal!, approved, setup } as const;
    await exchange(session, request, signal, (event) => {
      if (event.type !== "outcome") return;
      outcome = { content: toolOutput(event.content), isError: event.isError };
    });
  } catch (thrown) {
    const { code, details, message } = thrown as ChatError;
    const wasRefused = (details.status ?? 500) < 500;
    const neverLeft = code === "misconfigured" || code === "interrupted";
    if (wasRefused || neverLeft) return failure(`The call did not run: ${message}`);
  }
  return outcome;
}

function deny(session: Session, call: OpenCall): void {
  const reason = session.decisions.get(call.id);
  const text = `The user denied this call.${typeof reason === "string" && reason ? ` Reason: ${reason}` : ""}`;
  addResult(session, call, { ...failure(text), denied: true });
}

function addResult(
  session: Session,
  { id }: OpenCall,
  outcome: ToolOutcome & { denied?: true },
): void {
  session.decisions.delete(id);
  session.append({ kind: "result", callId: id, ...outcome });
}

function failure(text: string): ToolOutcome {
  return { content: toolOutput(text), isError: true };
}
