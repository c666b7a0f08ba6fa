import {
  ActionBarPrimitive,
  AssistantRuntimeProvider,
  BranchPickerPrimitive,
  ComposerPrimitive,
  MessagePrimitive,
  ThreadPrimitive,
  type ToolCallMessagePartProps,
} from "@assistant-ui/react";
import { useCompactingChat } from "compacting-chat";
import type { ReactElement } from "react";
import { useCompactingRuntime } from "./assistant-ui-runtime.ts";

export function AssistantUiChat(): ReactElement {
  const chat = useCompactingChat();
  return (
    <AssistantRuntimeProvider runtime={useCompactingRuntime(chat)}>
      <ThreadPrimitive.Root className="thread">
        <ThreadPrimitive.Viewport role="log" aria-label="Conversation" tabIndex={0}>
          <ThreadPrimitive.Messages>
            {({ message }) => (
              <>
                {message.composer.isEditing ? <Editor /> : <Message role={message.role} />}
                {message.id === chat.compaction.throughId && <small>Summarized up to here</small>}
              </>
            )}
          </ThreadPrimitive.Messages>
        </ThreadPrimitive.Viewport>
        {chat.error && <p role="alert">{chat.error.message}</p>}
        <ComposerPrimitive.Root>
          <ComposerPrimitive.Input aria-label="Message" />
          <ComposerPrimitive.Send>Send</ComposerPrimitive.Send>
          {chat.status === "streaming" && <ComposerPrimitive.Cancel>Stop</ComposerPrimitive.Cancel>}
          <button type="button" onClick={() => void chat.compact({ keepTurns: 1 })}>
            Summarize
          </button>
        </ComposerPrimitive.Root>
      </ThreadPrimitive.Root>
    </AssistantRuntimeProvider>
  );
}

const parts = { tools: { Fallback: Tool } };

function Message({ role }: { role: string }): ReactElement {
  return (
    <MessagePrimitive.Root data-role={role}>
      <MessagePrimitive.Parts components={parts} />
      <ActionBarPrimitive.Root>
        {role === "user" ? (
          <ActionBarPrimitive.Edit>Edit</ActionBarPrimitive.Edit>
        ) : (
          <ActionBarPrimitive.Reload>Regenerate</ActionBarPrimitive.Reload>
        )}
        <BranchPickerPrimitive.Root hideWhenSingleBranch>
          <BranchPickerPrimitive.Previous>Previous</BranchPickerPrimitive.Previous>{" "}
          <BranchPickerPrimitive.Number /> of <BranchPickerPrimitive.Count />{" "}
          <BranchPickerPrimitive.Next>Next</BranchPickerPrimitive.Next>
        </BranchPickerPrimitive.Root>
      </ActionBarPrimitive.Root>
    </MessagePrimitive.Root>
  );
}

function Editor(): ReactElement {
  return (
    <ComposerPrimitive.Root>
      <ComposerPrimitive.Input aria-label="Edit message" />
      <ComposerPrimitive.Send>Save</ComposerPrimitive.Send>
    </ComposerPrimitive.Root>
  );
}

function Tool(props: ToolCallMessagePartProps): ReactElement {
  const { toolName, result, approval, respondToApproval } = props;
  return (
    <p>
      <code>{toolName}</code> {typeof result === "string" && result}
      {approval && (
        <button type="button" onClick={() => void respondToApproval({ approved: true })}>
          Approve
        </button>
      )}
    </p>
  );
}
