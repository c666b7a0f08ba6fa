import type { StorybookConfig } from "@storybook/react-vite";
import { mergeConfig } from "vite";

export default {
  framework: "@storybook/react-vite",
  stories: ["../stories/*.stories.tsx"],
  addons: ["@storybook/addon-a11y"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: { reactDocgen: false },
  // "use client" means nothing in a bundle for the browser alone.
  viteFinal: (config) =>
    mergeConfig(config, {
      build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
} satisfies StorybookConfig;
