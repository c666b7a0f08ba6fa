/** UTF-8, or UTF-16 where the file has a byte order mark. */
export function readText(blob: Blob): Promise<string> {
  return read((reader) => reader.readAsText(blob));
}

export async function base64Of(blob: Blob): Promise<string> {
  const url = await read((reader) => reader.readAsDataURL(blob));
  return url.slice(url.lastIndexOf(",") + 1);
}

function read(start: (reader: FileReader) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error!));
    start(reader);
  });
}
