import { isError } from '@tackroom/schemas/severity';
import { CannotRun } from '@tackroom/repo/cannot-run';
import type { Finding } from '@tackroom/schemas/report';
import type { Spec } from '@tackroom/schemas/spec';

/** Why a step of the daily loop did not go through, and what to mend. */
export interface Refusal {
  refusal: string;
  findings?: Finding[];
}

export function refuseRetired({ live, path }: Spec): void {
  if (!live) throw new CannotRun(`${path} is superseded or archived.`);
}

export const errorsAmong = <Found extends Finding>(findings: readonly Found[]) => findings.filter(isError);
