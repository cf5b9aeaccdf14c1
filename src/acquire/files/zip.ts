import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "../../model/InputError";
import { MAX_SDK_FILE_BYTES, MAX_UNPACKED_BYTES, tooLarge } from "./limits";

// A zip ends with a directory of its files, so sizes and names are checked before a byte is unpacked.

const SIGNATURES = { entry: 0x02014b50, file: 0x04034b50, zip64Locator: 0x07064b50 };
const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const [STORED, DEFLATED] = [0, 8];

export function isZipped(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** A file of a zip, still packed. Plain data, so that a worker can unpack it. */
export interface ZipEntry {
  path: string;
  packed: Uint8Array;
  isDeflated: boolean;
  size: number;
  checksum: number;
}

export function refuseEscape(path: string, label: string): void {
  if (/^(?:[/\\]|[A-Za-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path))
    throw new InputError(`${label} has a path that leaves the archive: ${JSON.stringify(path)}.`);
}

/** Where the directory starts, and how many files it lists. Past 65,535 a second record says so. */
function findDirectory(zip: Buffer): { start: number; count: number } {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError();
  if (end < 20 || zip.readUInt32LE(end - 20) !== SIGNATURES.zip64Locator)
    return { start: zip.readUInt32LE(end + 16), count: zip.readUInt16LE(end + 10) };
  const wide = (at: number): number => Number(zip.readBigUInt64LE(at));
  const record = wide(end - 12);
  return { start: wide(record + 48), count: wide(record + 32) };
}

function* entriesOf(zip: Buffer, label: string): Generator<ZipEntry> {
  const { start, count } = findDirectory(zip);
  for (let [at, left] = [start, count]; left > 0; left--) {
    const [short, long] = [
      (offset: number): number => zip.readUInt16LE(at + offset),
      (offset: number): number => zip.readUInt32LE(at + offset),
    ];
    const [method, header, packedSize] = [short(10), long(42), long(20)];
    if (long(0) !== SIGNATURES.entry || zip.readUInt32LE(header) !== SIGNATURES.file)
      throw new RangeError();
    if (short(8) & 1 || (method !== STORED && method !== DEFLATED))
      throw new InputError(`${label} is encrypted, or packed in a way that pip cannot read.`);
    const data = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    yield {
      path: zip.toString("utf8", at + 46, at + 46 + short(28)),
      packed: zip.subarray(data, data + packedSize),
      isDeflated: method === DEFLATED,
      size: long(24),
      checksum: long(16),
    };
    at += 46 + short(28) + short(30) + short(32);
  }
}

/** The files of a wheel that are needed, none of them unpacked yet. */
export function listZip(
  bytes: Uint8Array,
  label: string,
  isNeeded: (path: string) => boolean,
): ZipEntry[] {
  const needed: ZipEntry[] = [];
  let total = 0;
  try {
    for (const entry of entriesOf(
      Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
      label,
    )) {
      refuseEscape(entry.path, label);
      if ((total += entry.size) > MAX_UNPACKED_BYTES)
        throw tooLarge(label, MAX_UNPACKED_BYTES, " when unpacked");
      if (!isNeeded(entry.path)) continue;
      if (entry.size > MAX_SDK_FILE_BYTES)
        throw tooLarge(`${entry.path} in ${label}`, MAX_SDK_FILE_BYTES);
      needed.push(entry);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`${label} is not a whole wheel: its list of files is cut off or damaged.`);
  }
  return needed;
}

/** Unpacks an entry, to no more bytes than the zip's directory promised. */
export function unzip({ path, packed, isDeflated, size, checksum }: ZipEntry): Uint8Array {
  try {
    const room = { maxOutputLength: size + 1, chunkSize: size + 64 };
    const bytes = isDeflated ? inflateRawSync(packed, room) : packed;
    if (bytes.length === size && (size === 0 || crc32(bytes) === checksum)) return bytes;
  } catch (error) {
    if (!/^(?:Z_|ERR_BUFFER_TOO_LARGE)/.test((error as NodeJS.ErrnoException).code ?? ""))
      throw error;
  }
  throw new InputError(`It is not a whole wheel: its file ${path} is damaged.`);
}
