import { useIsMutating } from "@tanstack/react-query";
import { ChatList } from "compacting-chat-ui";
import { Code, CookingPot, LoaderCircle, Plus, X } from "lucide-react";
import { nanoid } from "nanoid";
import Link from "next/link";
import { type ReactElement, type ReactNode, useRef } from "react";
import { forgetActivity } from "../inspector/activity-store.ts";
import { type ChatAddress, hrefOf, openChat } from "./address.ts";
import { Controls } from "./controls.tsx";
import { PLACES } from "./saved-chats.ts";
import { Select } from "./select.tsx";
import { setMode } from "./settings.ts";

/** A column on a wide screen, and a popover on a narrow one. */
export function Sidebar({ id: openId, place }: ChatAddress): ReactElement {
  const sidebar = useRef<HTMLElement>(null);

  function show(id: string): void {
    sidebar.current?.hidePopover();
    openChat({ id, place });
  }

  function forget(id: string): void {
    forgetActivity(id);
    setMode(id, undefined);
    if (id === openId) openChat({ id: nanoid(), place });
  }

  return (
    <aside
      ref={sidebar}
      id="sidebar"
      className="sidebar"
      popover="auto"
      aria-label="Chats and controls"
    >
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
      <button type="button" className="button" onClick={() => show(nanoid())}>
        <Plus /> New chat
      </button>
      <ChatList
        key={place}
        storage={PLACES[place].storage}
        labels={{ chats: "Saved chats" }}
        activeId={openId}
        getHref={(id) => hrefOf({ id, place })}
        onSelect={show}
        onDelete={forget}
        renderBadge={({ id }) => <Summarizing id={id} />}
      />
      <div className="field place">
        <span>Saved in</span>
        <Select
          label="Saved in"
          options={PLACES}
          value={place}
          onChange={(next) => openChat({ id: nanoid(), place: next })}
        />
      </div>
      <Controls />
      <Link href="/quick-start" prefetch={false} className="footer-link">
        <Code /> Quick-start page
      </Link>
    </aside>
  );
}

/** A summary is a react-query mutation, and goes on while another chat is open. */
function Summarizing({ id }: { id: string }): ReactNode {
  const count = useIsMutating({ mutationKey: ["compacting-chat", id, "compact"] });
  return count > 0 && <LoaderCircle className="cc-spin" aria-label="Summarizing" />;
}
