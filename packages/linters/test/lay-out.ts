import { folder } from '../../../test/support/scratch.ts';

/** Writes a rule's example to a scratch folder, with `save` applied to its markdown. */
export function layOut(example, save) {
  const saved = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, /\.mdc?$/.test(path) ? save(text) : text]),
    );
  const scratch = folder();
  if (example.history || '.gitignore' in example.files) scratch.init();
  for (const files of example.history ?? []) {
    scratch.commit(saved(files));
    scratch.write(Object.fromEntries(Object.keys(files).map((path) => [path, null])));
  }
  return scratch.write(saved(example.files));
}
