import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { replaceFile } from "../../acquire/files/folders";

/** A user's file, which is written back in the encoding and with the mode that it has. */
export class EditableFile {
  /** The file's byte-order mark, or else the empty string. */
  readonly mark: string;
  readonly text: string;
  private readonly encoding: string;
  private readonly bytes: Buffer;

  /** `path` is a real path, so that a link to it stays a link. */
  constructor(readonly path: string) {
    this.bytes = readFileSync(path);
    const marked = getBOMEncoding(this.bytes);
    [this.encoding, this.mark] = [marked ?? "utf-8", marked ? "\ufeff" : ""];
    this.text = new TextDecoder(this.encoding).decode(this.bytes);
  }

  private encode(text: string): Buffer {
    const bytes = Buffer.from(this.mark + text, this.encoding === "utf-8" ? "utf8" : "utf16le");
    return this.encoding === "utf-16be" ? bytes.swap16() : bytes;
  }

  /**
   * False where the file has bytes that are invalid in its encoding, which writing would change.
   */
  get isLossless(): boolean {
    return this.encode(this.text).equals(this.bytes);
  }

  /** Throws if the file is read-only, which replacing it by a rename would not notice. */
  requireWritable(): void {
    accessSync(this.path, constants.W_OK);
  }

  write(text: string): void {
    replaceFile(this.path, this.encode(text), statSync(this.path).mode);
  }
}
