import { createChat } from "compacting-chat/core";
import { expect, test } from "vitest";
import { mount } from "./mount.tsx";

const urls = import.meta.glob<string>("../../../packages/compacting-chat/test/fixtures/files/*", {
  query: "?inline",
  import: "default",
  eager: true,
});

async function fixture(name: string): Promise<File> {
  const [, url] = Object.entries(urls).find(([path]) => path.endsWith(`/${name}`))!;
  return new File([await (await fetch(url)).blob()], name);
}

async function sentImage(name: string): Promise<Blob> {
  const { store, simulator } = await mount({});
  await store.getState().sendMessage({ files: [await fixture(name)] });
  expect(store.getState().error).toBeUndefined();
  const [, data] = /"data":"([^"]+)"/.exec(JSON.stringify(simulator.requests.at(-1)!.body))!;
  return (await fetch(`data:;base64,${data}`)).blob();
}

/** The size, and the colours of the top right and bottom left corners. */
async function describeImage(image: Blob): Promise<string> {
  const bitmap = await createImageBitmap(image);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(bitmap, 0, 0);
  const colourAt = (x: number, y: number): string => {
    const [red, , blue] = context.getImageData(x, y, 1, 1).data;
    return red! > blue! ? "red" : "blue";
  };
  return `${width}x${height} ${colourAt(width - 2, 2)} ${colourAt(2, height - 2)}`;
}

// Each is stored with its left half red. EXIF data turns the sideways ones a quarter clockwise.
test.each([
  ["photo.jpg", "64x48 blue red"],
  ["progressive.jpg", "64x48 blue red"],
  ["photo.png", "64x48 blue red"],
  ["photo.gif", "64x48 blue red"],
  ["photo.webp", "64x48 blue red"],
  ["photo.avif", "64x48 blue red"],
  ["sideways.jpg", "48x64 red blue"],
  ["sideways.png", "48x64 red blue"],
])("%s reaches the model upright and without metadata", async (name, expected) => {
  const image = await sentImage(name);
  expect(await image.text()).not.toMatch(/SECRET|exif/i);
  expect(await describeImage(image)).toBe(expected);
});

test("a large image is scaled down", async () => {
  expect(await describeImage(await sentImage("wide.png"))).toMatch(/^2000x1000/);
});

test("a PDF is checked in the browser", async () => {
  const { checkFile } = createChat().getState();
  expect(await checkFile(await fixture("menu.pdf"))).toBeUndefined();
  expect((await checkFile(await fixture("locked.pdf")))?.message).toContain("encrypted");
});
