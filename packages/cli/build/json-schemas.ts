import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';

const SOURCES = new URL('../../schemas/src/', import.meta.url);

/** Every export of the schemas package that is named `…Schema`, by the name of its JSON Schema file. */
export async function recordSchemas(): Promise<[name: string, schema: z.ZodMiniType][]> {
  const modules: Record<string, z.ZodMiniType>[] = await Promise.all(
    readdirSync(SOURCES).map((file) => import(new URL(file, SOURCES).href)),
  );
  return modules
    .flatMap((module) => Object.entries(module))
    .filter(([name]) => name.endsWith('Schema'))
    .map(([name, schema]) => [
      name.replace(/Schema$/, '').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      schema,
    ]);
}

export async function writeJsonSchemas(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of await recordSchemas()) {
    writeFileSync(
      `${folder}/${name}.json`,
      `${JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), null, 2)}\n`,
    );
  }
}
