import type { Problem } from '../project/problem.ts';
import { nearestName } from '@tackroom/repo/text/nearest';
import { folderOf, joinPath, nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { culpritOf, type Departure } from '../history/departures.ts';
import { pathsEndingWith } from './lookup.ts';

interface Gone {
  at: Problem['at'];
  /** From the root. */
  path: string;
  departure: Departure | undefined;
  /** The real path that it is a slip for, where the caller knows. */
  nearMiss?: string | undefined;
  /** False when the document may not mean the path that left. */
  isCertain?: boolean;
  /** How the document would write another path in this one's place, if it can. */
  respell(path: string): string | undefined;
  /** What to do when nothing is known of it. */
  otherwise: string;
}

function likelyMeant(workspace: Workspace, path: string, hasLeft: boolean): string | undefined {
  const name = nameOf(path);
  const namesakes = pathsEndingWith(workspace, name);
  if (namesakes.length === 1 && name.includes('.')) return namesakes[0];
  // A path that was once there is no slip of the pen.
  if (hasLeft) return undefined;
  const ending = name.slice(Math.max(0, name.lastIndexOf('.')));
  const siblings = workspace.list(folderOf(path));
  const near =
    siblings.find((sibling) => sibling.toLowerCase() === name.toLowerCase()) ??
    nearestName(
      name.slice(0, -ending.length),
      siblings
        .filter((sibling) => sibling.endsWith(ending))
        .map((sibling) => sibling.slice(0, -ending.length)),
    )?.concat(ending);
  return near && near !== ending && name !== ending ? joinPath(folderOf(path), near) : undefined;
}

/** The next step for a path that is not there. Only a rename that git shows is fixed unasked. */
export function cureFor(
  workspace: Workspace,
  { at, path, departure, nearMiss, isCertain = true, respell, otherwise }: Gone,
): Pick<Problem, 'hint' | 'fix' | 'isDrift'> {
  const isItself = departure?.path === path;
  const renamedTo = isItself ? departure.renamedTo : undefined;
  const meant = renamedTo ?? nearMiss ?? likelyMeant(workspace, path, isItself);
  const what = isItself ? 'it' : `${departure?.path}/`;
  const deed = departure?.renamedTo ? `renamed ${what} to ${departure.renamedTo}` : `deleted ${what}`;
  const proof = departure ? `${culpritOf(departure)} ${deed}. ` : '';
  if (meant === undefined) return { hint: proof + otherwise, isDrift: !!departure };
  const text = respell(meant);
  // A name that needs quoting or escaping is left to a person.
  const safe =
    isCertain &&
    renamedTo !== undefined &&
    !departure?.isMerged &&
    /^[\p{L}\d_./-]+(?::[\d:-]+)?$/u.test(text ?? '');
  return {
    hint: renamedTo ? proof.trim() : `${proof}Did you mean ${meant}? ${otherwise}`,
    isDrift: !!departure,
    fix: text === undefined ? undefined : { title: `Change it to ${text}`, edits: [{ ...at, text }], safe },
  };
}
