"use client";
import type { Block } from "compacting-chat";
import { ImageOff } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useChatStore, useLabels } from "../context.ts";

interface StoredImageProps {
  block: Block;
  /** Shows the block once it has its bytes. */
  show: (loaded: Block) => ReactNode;
}

/** A row unmounts when it scrolls out of view, and must not fetch its images again. */
const fetched = new WeakMap<Block, Promise<Block>>();

/** An image whose bytes are in the route's database, fetched now that it is shown. */
export function StoredImage({ block, show }: StoredImageProps): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const [outcome, setOutcome] = useState<{ block: Block; loaded?: Block }>();
  const isSettled = outcome?.block === block;

  useEffect(() => {
    if (isSettled) return;
    const fetching = fetched.get(block) ?? store.getState().loadFile(block);
    fetched.set(block, fetching);
    fetching.then(
      (loaded) => setOutcome({ block, loaded }),
      () => {
        fetched.delete(block);
        setOutcome({ block });
      },
    );
  }, [store, block, isSettled]);

  if (!isSettled) return <Placeholder label={labels.image} />;
  if (outcome.loaded) return show(outcome.loaded);
  return (
    <button type="button" className="cc-button" onClick={() => setOutcome(undefined)}>
      <ImageOff />
      {labels.retryImage}
    </button>
  );
}

function Placeholder({ label }: { label: string }): ReactElement {
  return (
    <span className="cc-image cc-image-pending" aria-busy>
      <span className="cc-hidden">{label}</span>
    </span>
  );
}
