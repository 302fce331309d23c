export function yaml(): typeof import('yaml');
export function ajv(): typeof import('./config/ajv.ts');
