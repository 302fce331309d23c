import { createConnection } from 'vscode-languageserver/node';
import { defineCommand } from '../command.ts';
import { serve } from '../lsp/server.ts';

export default defineCommand({
  usage: 'lsp',
  description:
    'Runs the language server on standard input and output: diagnostics on unsaved text, quick fixes, hover and go to definition. An editor starts it.',
  options: {
    stdio: { help: 'Changes nothing. Some editors pass it.' },
    clientProcessId: { value: 'PID', help: 'Exit when this process does.' },
  },
  examples: ['tackroom lsp'],
  run() {
    serve(createConnection(process.stdin, process.stdout));
    // The connection ends the process, with the code that the protocol asks for.
    return new Promise<number>(() => {});
  },
});
