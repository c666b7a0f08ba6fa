import type { Said } from "../fixtures.ts";

/** The history, with a photo in each of its last `count` questions. */
export async function withPhotos(history: Said[], count: number): Promise<Said[]> {
  const result = [...history];
  for (let seed = 1; seed <= count; seed++) {
    const index = history.length - 2 * seed;
    result[index] = { ...history[index]!, photo: await photo(seed) };
  }
  return result;
}

/** A JPEG of 1,024 by 768 pixels in base64, noisy enough to weigh what a photograph does. */
async function photo(seed: number): Promise<string> {
  let state = seed;
  const noise = (): number => (state = (state * 48_271) % 2_147_483_647) % 256;
  const pixels = new ImageData(256, 192);
  pixels.data.set(pixels.data.map((_, at) => (at % 4 === 3 ? 255 : noise())));
  const canvas = Object.assign(document.createElement("canvas"), { width: 1024, height: 768 });
  canvas.getContext("2d")!.drawImage(await createImageBitmap(pixels), 0, 0, 1024, 768);
  return canvas.toDataURL("image/jpeg", 0.5).split(",")[1]!;
}
