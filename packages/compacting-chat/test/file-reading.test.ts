// @vitest-environment node
import { readFileSync } from "node:fs";
import { PDFDocument } from "@cantoo/pdf-lib";
import { createChat, fromUIMessages } from "compacting-chat/core";
import { imageDimensionsFromData } from "image-dimensions";
import { describe, expect, test, vi } from "vitest";
import { fileBlocks } from "../src/files/attach.ts";
import { readText } from "../src/files/read-text.ts";
import { png } from "./support/files.ts";

const bytesOf = (name) => readFileSync(new URL(`fixtures/files/${name}`, import.meta.url));
const file = (content, name = "notes.txt") => new File([content], name);
const fixture = (name) => file(bytesOf(name), name);
const blockOf = async (given, options?): Promise<any> => (await fileBlocks([given], options))[0];
const checkFile = (given, options?) => createChat(options).getState().checkFile(given);
const refusalOf = async (given, options?) => (await checkFile(given, options))?.message;
const wordFile = () => file(new Uint8Array([0x50, 0x4b, 3, 4, 0, 0]), "menu.docx");
const windows1252 = Buffer.from("K\xe4se;4,50 \x80", "latin1");

/** Its pages are in compressed object streams, as in most PDFs of today. */
async function pdf(name, pages, megabytes = 0) {
  const document = await PDFDocument.create();
  for (let page = 0; page < pages; page++) document.addPage();
  document.context.register(document.context.stream(new Uint8Array(megabytes * 1024 * 1024)));
  return file(await document.save(), name);
}

const IMAGES = [
  ["photo.jpg", "jpeg"],
  ["progressive.jpg", "jpeg"],
  ["photo.png", "png"],
  ["photo.gif", "gif"],
  ["photo.webp", "webp"],
];

describe("an image", () => {
  test.each(IMAGES)("%s is sent without its metadata", async (name, type) => {
    expect(bytesOf(name).includes("SECRET")).toBe(true);
    const { source } = await blockOf(file(Buffer.concat([bytesOf(name), Buffer.from("SECRET")])));
    const sent = Buffer.from(source.data, "base64");
    expect(source.media_type).toBe(`image/${type}`);
    expect(imageDimensionsFromData(sent)).toEqual({ type, width: 64, height: 48 });
    expect(sent.toString("latin1")).not.toMatch(/SECRET|exif/i);
  });

  test.each(IMAGES)("%s is refused wherever it is cut off", async (name) => {
    const whole = bytesOf(name);
    for (let length = 12; length < whole.length; length++) {
      expect(await refusalOf(file(whole.subarray(0, length), name))).toContain(name);
    }
    expect(await refusalOf(file(whole.subarray(0, -9), name))).toContain("cut off");
  });

  test.each([
    ["sideways.jpg", "turned upright"],
    ["sideways.png", "turned upright"],
    ["sideways.webp", "turned upright"],
    ["wide.png", "scaled down"],
    ["photo.avif", "converted"],
  ])("%s needs a canvas, or else convertFile", async (name, need) => {
    expect(await refusalOf(fixture(name))).toContain(need);
    const convertFile = () => fileBlocks([png()]);
    expect(await blockOf(fixture(name), { convertFile })).toMatchObject({ type: "image" });
  });
});

describe("a PDF", () => {
  test("is sent byte for byte", async () => {
    const { source, title } = await blockOf(fixture("menu.pdf"));
    expect([title, source.data]).toEqual(["menu.pdf", bytesOf("menu.pdf").toString("base64")]);
  });

  test("of 300 pages is fine, and longer ones are refused with their length", async () => {
    expect(await refusalOf(await pdf("long.pdf", 300))).toBeUndefined();
    expect(await refusalOf(await pdf("long.pdf", 400))).toMatch(/"long.pdf".*400 pages/);
    expect(await refusalOf(await pdf("long.pdf", 650))).toMatch(/"long.pdf".*650 pages/);
  });

  test("whose pages are themselves encrypted is refused", async () => {
    const document = await PDFDocument.load(await (await pdf("", 3)).bytes());
    document.encrypt({ userPassword: "user", ownerPassword: "owner" });
    expect(await refusalOf(file(await document.save()))).toContain("encrypted");
  });

  test("that is locked or cut off is named, and the good one beside it is not", async () => {
    const half = file(bytesOf("menu.pdf").subarray(0, 1200), "half.pdf");
    await expect(fileBlocks([fixture("menu.pdf"), fixture("locked.pdf"), half])).rejects.toThrow(
      /^"locked.pdf" cannot be attached: it is encrypted.* "half.pdf" .* cut off\.$/,
    );
  });
});

describe("text", () => {
  test("may hold a replacement character", async () => {
    expect((await blockOf(file("bad \uFFFD byte"))).source.data).toBe("bad \uFFFD byte");
    expect(await readText(file("\uFFFD"))).toBe("\uFFFD");
  });

  test("may be big-endian UTF-16", async () => {
    const bytes = Buffer.from("\ufeffKäse", "utf16le").swap16();
    expect((await blockOf(file(bytes))).source.data).toBe("Käse");
  });

  test("in a legacy encoding is refused with the way to save it", async () => {
    expect(await refusalOf(file(windows1252, "prices.csv"))).toMatch(/"prices.csv".*"CSV UTF-8"/);
    await expect(readText(file(windows1252))).rejects.toMatchObject({ code: "invalid-data" });
  });

  test("that cannot fit the window is refused", async () => {
    const log = file("x".repeat(3.9 * 1024 * 1024), "app.log");
    expect(await refusalOf(log)).toMatch(/"app.log".*tokens/);
  });
});

test.each([
  ["MB", () => Promise.all([pdf("a", 1, 13), pdf("b", 1, 13)])],
  ["400 pages", () => Promise.all([pdf("a", 200), pdf("b", 200)])],
  ["tokens", () => ["a", "b"].map((name) => file("x".repeat(2_000_000), name))],
])("files that are fine alone can be too much together: %s", async (cause, make) => {
  const files = await make();
  for (const each of files) expect(await checkFile(each)).toBeUndefined();
  const error = await fileBlocks(files).catch((thrown) => thrown);
  expect(error.code).toBe("file-refused");
  expect(error.message).toMatch(new RegExp(`^"a" and "b" cannot be sent together.*${cause}`));
});

test("checking and then sending reads and converts a file once", async () => {
  const files = [file("Leeks"), wordFile()];
  const reads = files.map((each) => vi.spyOn(each, "arrayBuffer"));
  const convert = vi.fn<() => string>(() => "Soup");
  for (const each of files) await checkFile(each, { convertFile: () => convert() });
  expect(await fileBlocks(files, { convertFile: () => convert() })).toMatchObject([
    { title: "notes.txt", source: { data: "Leeks" } },
    { title: "menu.docx", source: { data: "Soup" } },
  ]);
  for (const spy of [...reads, convert]) expect(spy).toHaveBeenCalledOnce();
});

test.each([
  ["not a JPEG", () => undefined],
  ["it is empty", () => " "],
  ["it is empty", () => [{ type: "text", text: " " }]],
  ["must return text", () => ({ value: "Soup" })],
  ["must return text", () => [{ type: "input_text", text: "Soup" }]],
  ["Sheet is protected.", () => Promise.reject(new Error("Sheet is protected."))],
])("a conversion that fails says %s, and can be tried again", async (cause, convertFile) => {
  const menu = wordFile();
  expect(await refusalOf(menu, { convertFile })).toMatch(new RegExp(`"menu.docx".*${cause}`));
  expect(await refusalOf(menu, { convertFile: () => "Soup" })).toBeUndefined();
});

test("something that is not a file is refused", async () => {
  expect(await refusalOf("notes.txt")).toBe("A file cannot be attached: it is not a File.");
});

describe("fromUIMessages", () => {
  const imported = (url, mediaType = "text/plain"): any =>
    fromUIMessages([{ role: "user", parts: [{ type: "file", url, mediaType, filename: "f" }] }])[0]!
      .content[0];

  test.each([
    ["data:text/plain;charset=utf-8,2%20leeks", "2 leeks"],
    ["data:,100% K%C3%A4se für dich", "100% Käse für dich"],
    [`data:text/csv;base64,${Buffer.from("\ufeffa\r\nb", "utf16le").toString("base64")}`, "a\nb"],
  ])("reads %s", (url, text) => {
    expect(imported(url).source.data).toBe(text);
  });

  test("reads JSON as text, and names a file that it would garble", () => {
    expect(imported("data:application/json,[1]", "application/json").source.data).toBe("[1]");
    const url = `data:text/csv;base64,${windows1252.toString("base64")}`;
    expect(imported(url, "text/csv").text).toMatch(/"f" could not be carried over.*"CSV UTF-8"/);
  });

  test("carries metadata over", () => {
    const parts = [{ type: "text", text: "Hi" }];
    const messages = fromUIMessages([
      { role: "user", parts, metadata: { page: "/billing" } },
      { role: "assistant", parts, metadata: { vote: 1 } },
    ]);
    expect(messages.map(({ metadata }) => metadata)).toEqual([{ page: "/billing" }, { vote: 1 }]);
  });
});
