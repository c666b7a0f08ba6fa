import { Canvas, Controls, Description, Title } from "@storybook/addon-docs/blocks";
import type { Preview } from "@storybook/react-vite";
import "compacting-chat-ui/styles.css";
import { configure } from "storybook/test";
import "../stories/support/stage.css";

// Replies stream at a pace that can be watched.
configure({ asyncUtilTimeout: 15_000 });

export default {
  parameters: {
    layout: "fullscreen",
    a11y: { test: "error" },
    backgrounds: { disable: true },
    actions: { disable: true },
    docs: {
      codePanel: true,
      story: { autoplay: true },
      page: () => (
        <>
          <Title />
          <Description />
          <Canvas sourceState="shown" />
          <Controls />
        </>
      ),
    },
  },
  globalTypes: {
    theme: {
      description: "Colour scheme",
      toolbar: { icon: "mirror", items: ["system", "light", "dark"], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: "system" },
} satisfies Preview;
