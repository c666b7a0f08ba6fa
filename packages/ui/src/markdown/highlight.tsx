import { common, createLowlight } from "lowlight";
import type { ReactNode } from "react";

const lowlight = createLowlight(common);

type Tree = ReturnType<typeof lowlight.highlight>;

export function highlight(code: string, language: string): ReactNode {
  return lowlight.registered(language) ? toElements(lowlight.highlight(language, code)) : code;
}

function toElements({ children }: Pick<Tree, "children">): ReactNode {
  return children.map((node, index) => {
    if (node.type !== "element") return node.type === "text" ? node.value : null;
    return (
      <span key={index} className={(node.properties.className as string[]).join(" ")}>
        {toElements(node)}
      </span>
    );
  });
}
