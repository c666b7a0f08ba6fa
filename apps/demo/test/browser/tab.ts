import axe from "axe-core";
import type { Locator, Page } from "playwright-core";

/** Enough to pass a threshold of 700 tokens with the last, and not before. */
export const OPENING = ["Plan a week of dinners", "How is the pasta made?", "And the shakshuka?"];

/** The demo in one tab, driven as a person would. */
export class Tab {
  readonly page: Page;
  readonly log: Locator;
  readonly inspector: Locator;
  readonly divider: Locator;
  readonly lastReply: Locator;
  readonly savedChats: Locator;

  constructor(page: Page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.inspector = page.getByRole("complementary", { name: "Inspector" });
    this.divider = page.getByRole("separator", { name: "Earlier messages summarized" });
    this.lastReply = this.log.getByRole("article", { name: "Assistant" }).last();
    this.savedChats = page.getByRole("navigation", { name: "Saved chats" }).getByRole("link");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async choose(name: string, label: string): Promise<void> {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async slide(name: string, value: number): Promise<void> {
    await this.page.getByRole("slider", { name }).fill(String(value));
  }

  async send(text: string): Promise<void> {
    const box = this.page.getByRole("textbox", { name: "Message" });
    await box.fill(text);
    await box.press("Enter");
    await this.log.getByRole("article", { name: "You" }).getByText(text).waitFor();
  }

  /** Sends each message, and waits for its turn to end. */
  async ask(...texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.send(text);
      await this.button("Stop").waitFor({ state: "hidden" });
    }
  }

  /** Presses the bin of a saved chat, which then asks whether to go ahead. */
  async pressBin(title: string): Promise<void> {
    await this.savedChats.getByText(title).hover();
    await this.button(`Delete “${title}”`).click();
  }

  async passThreshold(): Promise<void> {
    await this.slide("Summarize at", 700);
    await this.ask(...OPENING);
    // Back up, so that one summary is all that a test has to account for.
    await this.slide("Summarize at", 6000);
  }

  async waitForStatus(text: string): Promise<void> {
    await this.inspector.getByText(text, { exact: true }).waitFor();
  }

  /** The figure that the inspector shows for a term. */
  async figure(term: string): Promise<string> {
    const value = this.inspector.locator(`dt:text-is("${term}") + dd`);
    return (await value.textContent()) ?? "";
  }

  async tokens(term = "Context tokens"): Promise<number> {
    return Number((await this.figure(term)).replace(/\D/g, ""));
  }

  /** The list mounts the rows in view, so a tall window shows a whole chat. */
  async showEverything(): Promise<void> {
    await this.page.setViewportSize({ width: 1280, height: 5000 });
  }

  questions(): Promise<string[]> {
    return this.log.getByRole("article", { name: "You" }).allInnerTexts();
  }

  /** What axe finds in the light scheme and in the dark one. */
  async violations(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const found: string[] = [];
    for (const colorScheme of ["light", "dark"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate<axe.AxeResults>(
        "axe.run({ resultTypes: ['violations'] })",
      );
      for (const { id, nodes } of violations) {
        found.push(...nodes.map(({ html }) => `${colorScheme}: ${id}: ${html}`));
      }
    }
    return found;
  }
}
