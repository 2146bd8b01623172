// Multipart bodies. A file is a view of the request's bytes, where `Response.formData` would copy it.
import type { Uploads } from '../world/attachments.js';
import { invalidField } from '../world/errors.js';
import type { Upload } from '../world/model.js';

interface Form {
  /** Its `payload_json`. */
  readonly json: string | undefined;
  readonly uploads: Uploads;
}

const blankLine = '\r\n\r\n';
const disposition = /^content-disposition: form-data; name="([^"]*)"(?:; filename="([^"]*)")?$/im;

/** `type` is the body's Content-Type, which names its boundary. */
export function readForm(body: Buffer, type: string): Form {
  const boundary = /; *boundary="?([^";]+)/.exec(type)?.[1] ?? malformed('The form names no boundary');
  let json: string | undefined;
  const uploads = new Map<string, Upload>();
  for (const part of partsOf(body, `--${boundary}`)) {
    const headersEnd = part.indexOf(blankLine);
    const [, name = '', filename] =
      disposition.exec(part.toString('utf8', 0, headersEnd)) ?? malformed('A part of the form has no name');
    const bytes = part.subarray(headersEnd + blankLine.length);
    if (filename !== undefined) uploads.set(name.replace(/^files\[(\d+)\]$/, '$1'), { filename, bytes });
    else if (name === 'payload_json') json = bytes.toString();
  }
  return { json, uploads };
}

function partsOf(body: Buffer, delimiter: string): Buffer[] {
  const textAt = (at: number, length: number): string => body.toString('latin1', at, at + length);
  if (textAt(0, delimiter.length) !== delimiter) malformed('The form does not begin with its boundary');
  const ending = `\r\n${delimiter}`;
  const parts: Buffer[] = [];
  for (let start = delimiter.length; textAt(start, 2) !== '--';) {
    const end = body.indexOf(ending, start);
    if (end < 0) malformed('The form is cut short');
    parts.push(body.subarray(start, end));
    start = end + ending.length;
  }
  return parts;
}

function malformed(reason: string): never {
  throw invalidField('body', reason);
}
