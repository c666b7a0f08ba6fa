import type { StorybookConfig } from "@storybook/react-vite";
import { mergeConfig } from "vite";

export default {
  framework: "@storybook/react-vite",
  stories: ["../stories/**/*.stories.tsx"],
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y"],
  storySorts: [
    [
      "Playground",
      "Chat",
      "Compaction",
      "Recall",
      "Messages",
      "Markdown",
      "Tools",
      "Composer",
      "Recipes",
      "Your own",
      "Components",
    ],
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, docgenServer: true },
  // "use client" means nothing in a bundle for the browser alone.
  viteFinal: (config) =>
    mergeConfig(config, {
      build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
} satisfies StorybookConfig;
