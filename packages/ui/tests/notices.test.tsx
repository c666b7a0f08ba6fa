import { act, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { beforeTheEnd, box, button, numbered, renderChat, shown, turnEnded } from "./setup.tsx";

const labels = { setups: { cook: "Home cook", budget: "Budget cook" } };

test("a switch of setup says that it waits, that it failed, and which setup holds", async () => {
  const { simulator, store, user } = renderChat({ initialSetup: "cook" }, { labels });
  const reply = simulator.reply({ content: ["Soup."], hold: beforeTheEnd });
  const summary = simulator.summary({ hold: "response", error: { status: 400 } });
  await user.type(box(), "Dinner?{Enter}");
  await shown("Soup.");
  act(() => void store().getState().switchSetup("budget"));
  await screen.findByText("Switching to Budget cook after this turn. Still using Home cook.");

  reply.release();
  await screen.findByText("Switching to Budget cook… Still using Home cook.");
  summary.release();
  await screen.findByText("Could not switch to Budget cook. Still using Home cook.");

  await user.click(button("Try again"));
  await waitFor(() => expect(store().getState().setup).toBe("budget"));
  expect(screen.queryByText(/Still using/)).toBeNull();
});

test("a summary that the person stopped is not called failed", async () => {
  const { simulator, store, user } = renderChat({ initialMessages: numbered(4) });
  const summary = simulator.summary({ hold: "response" });
  act(() => void store().getState().switchSetup("budget"));
  await act(() => summary.held);
  await user.click(button("Stop"));
  await turnEnded();
  expect(document.body.textContent).not.toMatch(/failed|Could not|Switching/);
});

test("a branch that is left and shown again has the inner version that was showing", async () => {
  const { simulator, store, user } = renderChat({ initialMessages: numbered(4) });
  simulator.reply("A second inner version.");
  simulator.reply("A second outer version.");
  await act(() => store().getState().regenerate());
  await user.click(button("Previous version"));
  await act(() => store().getState().regenerate(store().getState().messageIds[1]));
  await user.click(button("Previous version"));
  expect(screen.getAllByRole("article").at(-1)?.textContent).toContain("Message 4");
});
