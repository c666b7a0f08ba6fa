import { useIsMutating } from "@tanstack/react-query";
import type { ChatListItem } from "compacting-chat/storage";
import { Code, CookingPot, LoaderCircle, Plus, Trash2, X } from "lucide-react";
import { nanoid } from "nanoid";
import Link from "next/link";
import type { MouseEvent, ReactElement } from "react";
import { Controls } from "./controls.tsx";
import { storage, useSavedChats } from "./saved-chats.ts";
import { addressOf, openChat } from "./use-chat-id.ts";

/** A column on a wide screen, and a popover on a narrow one. */
export function Sidebar({ openId }: { openId: string }): ReactElement {
  const chats = useSavedChats();
  return (
    <aside id="sidebar" className="sidebar" popover="auto" aria-label="Chats and controls">
      <div className="bar">
        <span className="logo">
          <CookingPot />
        </span>
        <p className="brand">
          Kitchen planner <small>compacting-chat demo</small>
        </p>
        <button
          type="button"
          className="icon-button for-sidebar"
          popoverTarget="sidebar"
          aria-label="Close"
        >
          <X />
        </button>
      </div>
      <button type="button" className="button" onClick={(event) => show(event, nanoid())}>
        <Plus /> New chat
      </button>
      <nav aria-labelledby="chats-title">
        <h2 id="chats-title">Saved chats</h2>
        {chats?.length === 0 && <p className="hint">Chats are saved in this browser.</p>}
        <ul>
          {chats?.map((chat) => (
            <SavedChat key={chat.id} chat={chat} isOpen={chat.id === openId} />
          ))}
        </ul>
      </nav>
      <Controls />
      <Link href="/quick-start" prefetch={false} className="footer-link">
        <Code /> Quick-start page
      </Link>
    </aside>
  );
}

function SavedChat({ chat, isOpen }: { chat: ChatListItem; isOpen: boolean }): ReactElement {
  const { id } = chat;
  const title = chat.title || "Untitled chat";
  // A summary is a react-query mutation, and goes on while another chat is open.
  const isSummarizing = useIsMutating({ mutationKey: ["compacting-chat", id, "compact"] }) > 0;

  function remove(): void {
    if (!confirm(`Delete “${title}”?`)) return;
    if (isOpen) openChat(nanoid());
    void storage.delete({ id });
  }

  return (
    <li>
      <a
        href={addressOf(id)}
        aria-current={isOpen ? "page" : undefined}
        onClick={(event) => show(event, id)}
      >
        {title}
      </a>
      {isSummarizing && <LoaderCircle className="cc-spin" aria-label="Summarizing" />}
      <button type="button" className="icon-button" aria-label={`Delete ${title}`} onClick={remove}>
        <Trash2 />
      </button>
    </li>
  );
}

function show(event: MouseEvent, id: string): void {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  event.currentTarget.closest<HTMLElement>(":popover-open")?.hidePopover();
  openChat(id);
}
