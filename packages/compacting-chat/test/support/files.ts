import { crc32, deflateSync } from "node:zlib";

/** A valid grey PNG of at least `bytes` bytes. */
export function png(bytes = 0, name = "photo.png", type = "image/png") {
  const header = Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0]);
  const pixels = deflateSync(Buffer.from([0, 128]));
  // Empty blocks of compressed data, since any other padding would be stripped as metadata.
  const padding = Buffer.alloc(Math.ceil(bytes / 5) * 5, Buffer.from("000000ffff", "hex"));
  const parts = [
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("IDAT", Buffer.concat([pixels.subarray(0, 2), padding, pixels.subarray(2)])),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return new File([new Uint8Array(Buffer.concat(parts))], name, { type });
}

function chunk(type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}
