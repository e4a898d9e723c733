import { PbfReader } from "pbf";
import { refusal } from "./refusals.ts";

const VARINT = 0;
const LENGTH_DELIMITED = 2;

/** One level of a protobuf message, by field number. Text stays bytes, so no name is decoded. */
export class ProtoFields {
  readonly numbers = new Map<number, number>();
  /** Text and inner messages, in the file's order. */
  readonly parts: { readonly field: number; readonly bytes: Uint8Array }[] = [];

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const reader = new PbfReader(bytes);
    try {
      for (let field = reader.nextField(); field; field = reader.nextField()) {
        if (reader.type === VARINT) this.numbers.set(field, reader.readVarint());
        if (reader.type === LENGTH_DELIMITED) this.parts.push({ field, bytes: reader.readBytes() });
      }
    } catch {
      throw refusal("damaged");
    }
    if (reader.pos !== bytes.length) throw refusal("damaged");
  }

  part(field: number): Uint8Array | undefined {
    return this.parts.find((part) => part.field === field)?.bytes;
  }
}
