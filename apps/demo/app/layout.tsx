import "compacting-chat-ui/styles.css";
import "@/styles/base.css";
import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";

export const metadata: Metadata = {
  title: "Kitchen planner · compacting-chat",
  description: "A Claude chat that summarizes in the background, and an inspector to watch it.",
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="cc-theme">{children}</body>
    </html>
  );
}
