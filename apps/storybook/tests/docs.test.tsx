import * as ui from "compacting-chat-ui";
import { expect, test } from "vitest";

interface Page {
  component: unknown;
  tags: string[];
  parameters: { docs: { source: { code: string } } };
}

const pages = Object.values(
  import.meta.glob<Page>("../stories/components/*.stories.tsx", { eager: true, import: "default" }),
);
const components = Object.entries(ui).filter(([name]) => /^[A-Z]/.test(name));

test.for(components)("%s has a docs page whose code uses it", ([name, component]) => {
  const page = pages.find((candidate) => candidate.component === component);
  expect(page?.tags).toContain("autodocs");
  expect(page?.parameters.docs.source.code).toMatch(new RegExp(`<${name}\\s`));
});
