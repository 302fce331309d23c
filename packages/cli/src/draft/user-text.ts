import { maskSecrets } from '@tackroom/linters/text/secrets';
import { oneLine } from '@tackroom/linters/text/inline';

/** An argument as one line of markdown, which can hide nothing after it and holds no credential. */
export function asLine(text: string): string {
  return oneLine(maskSecrets(text).replace(/\p{Cc}/gu, ' ')).replaceAll('<!--', String.raw`<\!--`);
}
