import "@/styles/shell.css";
import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { ModelBadge } from "@/shell/model-badge.tsx";

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <main className="conversation">
      <header className="bar">
        <Link href="/" prefetch={false} className="icon-button" aria-label="Back to the full demo">
          <ArrowLeft />
        </Link>
        <h1>Quick start</h1>
        <ModelBadge />
      </header>
      {children}
    </main>
  );
}
