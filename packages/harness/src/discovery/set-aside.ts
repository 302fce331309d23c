import type { Kind } from '@tackroom/schemas/names';
import { folderOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { skillFolderOf } from './kinds.ts';

const GUIDANCE = new Set<Kind>(['instructions', 'skill', 'skill-page', 'subagent', 'memory', 'settings']);

/** A bare `archive` or `backup` may be a part of the program, so the name must say more: `_archive`, `docs/archive`. */
const ARCHIVE = /(?:^|\/)(?:[._](?:[\w-]+[-_.])?|docs?[-_./])(?:archived?|archives|backups?|bak)\//i;
/** A copy of someone else's files that a tool keeps, and that was committed. */
const CACHE = /(?:^|\/)\.(?:[\w-]+[-_])?cache\//i;
/** `archived-orders` and `memory-backup` may be parts of a program too, with instructions of their own. */
const ARCHIVE_OF_SKILLS =
  /(?:^|\/)(?:archived(?:[-_][\w-]+)?|(?:skills|agents|memory)[-_./](?:archived?|archives|backups?|bak))\//i;
/** `.github/skills-deprecated/`: a client reads only the folder that is called `skills`. */
const BESIDE_SKILLS = /(?:^|\/)\.\w+\/(?:skills[-_.]\w+|\w+[-_.]skills)\//;
/** `tests/cases/AGENTS.md` tells how to write cases. One folder down, it is part of a case. */
const TEST_CASE =
  /(?:^|\/)(?:tests?|__tests__)\/(?:.*\/)?(?:(?:cases|mocks|samples|data)\/[^/]+|(?:mock|fake|sample)[-_][^/]+)\//i;
/** A client loads all that lies below these, whatever a folder there is called. */
const LOADED_WHOLE = /(?<=(?:^|\/)\.\w+\/(?:commands|rules|agents|steering)\/).*/;

/** Whether guidance lies in an archive, a backup, a cache or a test's input, where it steers no agent. */
export function isSetAside(path: string, kind: Kind, workspace: Workspace): boolean {
  const isOfAFolder = kind === 'instructions' || kind === 'settings';
  const liesAside = (place: string) =>
    [ARCHIVE, CACHE, BESIDE_SKILLS, TEST_CASE].some((folder) => folder.test(place)) ||
    (!isOfAFolder && ARCHIVE_OF_SKILLS.test(place));
  if (!GUIDANCE.has(kind) || !liesAside(path)) return false;
  // A skill may be named for making backups.
  const holder = folderOf(skillFolderOf(path, workspace) ?? path);
  return liesAside(`${holder}/`.replace(LOADED_WHOLE, ''));
}
