export function yaml(): typeof import('yaml');
export function ajv(): typeof import('./config/ajv.ts');
export function receipt(): typeof import('@tackroom/schemas/receipt');
export function schemas(): typeof import('./config/schemas.ts');
