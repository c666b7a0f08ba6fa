"use client";
import type { ChatStore } from "compacting-chat";
import { type CSSProperties, type ReactElement, type ReactNode, useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { type Settings, SettingsContext, StoreContext } from "./context.ts";
import { type ChatLabels, withDefaults } from "./labels.ts";
import type { MarkdownElements } from "./markdown/elements.ts";
import type { ChatComponents } from "./props.ts";
import { useDoubleClickGuard } from "./shared/use-double-click-guard.ts";
import { Announcer } from "./status/announcer.tsx";

export interface ChatRootProps {
  /** What `useCompactingChat` returns. Nothing but its `store` is read. */
  chat: { store: ChatStore };
  /** The colour scheme. Default: that of a `cc-theme` element around the chat, or `"system"`. */
  theme?: "system" | "light" | "dark";
  /** Your own words, or a translation. `defaultLabels` lists them all. */
  labels?: Partial<ChatLabels>;
  /** Origins that images may load from, such as `"https://cdn.example.com"`. Default: none. */
  imageOrigins?: readonly string[];
  /** Replacements for parts. Define them outside of render, or their state is lost. */
  components?: ChatComponents;
  /** Replacements for links, code blocks and the other elements of markdown. */
  elements?: MarkdownElements;
  /** Forms for `"ask-user"` tools, by tool name. Default: a text field. */
  forms?: Settings["forms"];
  /** Shows when each message was written. Default: false. */
  showTimes?: boolean;
  /** Keeps the drafts of a chat with an `id` in `sessionStorage`, through a reload. Default: true. */
  keepDrafts?: boolean;
  /** For the root element. */
  className?: string;
  /** For the root element. It can set the theme's variables. */
  style?: CSSProperties;
  /** The parts of the chat, and any markup of your own. */
  children?: ReactNode;
}

/** Gives the parts inside it their chat, their settings and their theme. */
export function ChatRoot(props: ChatRootProps): ReactElement {
  const { chat, theme, className, style, children } = props;
  const settings = useStableSettings(props);
  const guard = useDoubleClickGuard();
  return (
    <StoreContext.Provider value={chat.store}>
      <SettingsContext.Provider value={settings}>
        <div
          className={className ? `cc-theme cc-root ${className}` : "cc-theme cc-root"}
          data-theme={theme}
          style={style}
          {...guard}
        >
          {children}
          <Announcer />
        </div>
      </SettingsContext.Provider>
    </StoreContext.Provider>
  );
}

/** Compared by value: inline props of a parent that renders on every delta must not reach rows. */
export function useStableSettings(
  props: Omit<ChatRootProps, "chat"> & { isReadOnly?: boolean },
): Settings {
  const {
    labels,
    imageOrigins,
    components,
    elements,
    forms,
    showTimes = false,
    keepDrafts = true,
    isReadOnly = false,
  } = props;
  const json = JSON.stringify([labels ?? {}, imageOrigins ?? []]);
  const { Message, Markdown, ToolCall, MessageActions } = components ?? {};
  const stableElements = useShallow((given: MarkdownElements) => given)(elements ?? {});
  const stableForms = useShallow((given: Settings["forms"]) => given)(forms ?? {});
  return useMemo(() => {
    const [given, origins] = JSON.parse(json) as [Partial<ChatLabels>, string[]];
    return {
      labels: withDefaults(given),
      imageOrigins: origins,
      components: { Message, Markdown, ToolCall, MessageActions },
      forms: stableForms,
      showTimes,
      elements: stableElements,
      keepDrafts,
      isReadOnly,
    };
  }, [
    json,
    Message,
    Markdown,
    ToolCall,
    MessageActions,
    stableElements,
    stableForms,
    showTimes,
    keepDrafts,
    isReadOnly,
  ]);
}
