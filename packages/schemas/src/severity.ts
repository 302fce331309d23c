import type { Finding } from './report.ts';

/** Apart from the report's schema, so that a hook can ask without loading zod. */
export const isError = ({ severity }: Pick<Finding, 'severity'>) => severity === 'error';
