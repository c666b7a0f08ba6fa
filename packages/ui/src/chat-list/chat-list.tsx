"use client";
import { type ChatInfo, type ChatListOptions, useChatList } from "compacting-chat";
import { Search } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { withDefaults } from "../labels.ts";
import type { ChatRootProps } from "../root.tsx";
import { useDoubleClickGuard } from "../shared/use-double-click-guard.ts";
import { ChatListRow } from "./chat-list-row.tsx";

const SEARCH_DELAY_MS = 200;

export interface ChatListProps
  extends
    Omit<ChatListOptions, "search">,
    Pick<ChatRootProps, "theme" | "labels" | "className" | "style"> {
  /** The chat that is open. */
  activeId?: string;
  /** Called when a chat is picked. With `getHref`, it takes the place of a plain click on the link. */
  onSelect?: (id: string) => void;
  /** Makes each chat a link, which can be opened in a new tab. */
  getHref?: (id: string) => string;
  /** Called once a chat has been deleted here. */
  onDelete?: (id: string) => void;
  /** Your own content after a title, such as a date or a spinner. */
  renderBadge?: (chat: ChatInfo) => ReactNode;
}

/** The saved chats, for a sidebar: search, pick, rename and delete. */
export function ChatList(props: ChatListProps): ReactElement {
  const { storage, scope, activeId, onSelect, getHref, onDelete, renderBadge } = props;
  const { theme, className = "", style } = props;
  const labels = withDefaults(props.labels ?? {});
  const [typed, setTyped] = useState("");
  const search = useAfterPause(typed);
  const list = useChatList({ storage, scope, search });
  const { chats, error } = list;
  const scroller = useRef<HTMLDivElement>(null);
  const guard = useDoubleClickGuard();

  async function remove(id: string): Promise<void> {
    // The button that has the focus goes with its row.
    scroller.current?.focus({ preventScroll: true });
    if (await list.remove(id)) onDelete?.(id);
  }

  const emptyText = search.trim() ? labels.noChatsFound : labels.noChats;
  return (
    <nav
      className={`cc-theme cc-chats ${className}`.trim()}
      aria-label={labels.chats}
      data-theme={theme}
      style={style}
      {...guard}
    >
      <label className="cc-chats-search">
        <Search />
        <input
          type="search"
          dir="auto"
          aria-label={labels.searchChats}
          placeholder={labels.searchChats}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      {error && (
        <div className="cc-error" role="alert">
          <p>{labels.errors[error.code] ?? error.message}</p>
          <button type="button" className="cc-button" onClick={() => void list.refresh()}>
            {labels.reloadChats}
          </button>
        </div>
      )}
      <div ref={scroller} className="cc-scroll" tabIndex={-1} aria-busy={list.isLoading}>
        <ul>
          {chats.map((chat) => (
            <ChatListRow
              key={chat.id}
              title={chat.title || labels.untitledChat}
              labels={labels}
              isActive={chat.id === activeId}
              href={getHref?.(chat.id)}
              badge={renderBadge?.(chat)}
              onSelect={onSelect && (() => onSelect(chat.id))}
              onRename={(title) => list.rename(chat.id, title)}
              onDelete={() => remove(chat.id)}
            />
          ))}
        </ul>
        <output>{chats.length === 0 && !list.isLoading && !error && emptyText}</output>
        {list.hasMore && (
          <button type="button" className="cc-button" onClick={() => void list.loadMore()}>
            {labels.moreChats}
          </button>
        )}
      </div>
    </nav>
  );
}

/** The text as it was when the person last stopped typing. */
function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
