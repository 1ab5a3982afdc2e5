// Text and JSON, written so that they can stand in an address.
import { deflateRaw, Inflate } from 'pako';

/** URL-safe base 64. */
function packBytes(bytes: Uint8Array): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

const unpackBytes = (packed: string): Uint8Array =>
  Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

const textOf = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);

export const packText = (text: string): string => packBytes(new TextEncoder().encode(text));

export function unpackText(packed: string): string | undefined {
  try {
    return textOf(unpackBytes(packed));
  } catch {
    return undefined;
  }
}

/** Packed JSON that is not deflated never begins with this. */
const DEFLATED = 'z';
const MOST_INFLATED_BYTES = 2 ** 21;

/** Deflated if that is shorter, as it is for a program. */
export function packJson(value: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const deflated = deflateRaw(bytes, { level: 9 });
  return deflated.length + 1 < bytes.length ? DEFLATED + packBytes(deflated) : packBytes(bytes);
}

export function unpackJson(packed: string): unknown {
  try {
    if (!packed.startsWith(DEFLATED)) return JSON.parse(textOf(unpackBytes(packed)));
    const [inflater, decoder] = [new Inflate({ raw: true }), new TextDecoder()];
    let text = '';
    inflater.onData = (bytes: Uint8Array): void => {
      text += decoder.decode(bytes, { stream: true });
      if (text.length > MOST_INFLATED_BYTES) throw new RangeError();
    };
    inflater.push(unpackBytes(packed.slice(1)), true);
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
