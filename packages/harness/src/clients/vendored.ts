import { oncePer } from '@tackroom/repo/memo';
import { matchesFrom } from '@tackroom/repo/text/patterns';
import { nameOf } from '@tackroom/repo/workspace/paths';
import type { Workspace } from '@tackroom/repo/workspace/workspace';
import { jsonAt } from '../config/json-at.ts';
import { isInHiddenSkills, skillFolderOf } from '../discovery/kinds.ts';
import { cameInAPack } from '../history/arrivals.ts';
import { departuresOf } from '../history/departures.ts';
import { frontMatterSpan } from '../markdown/front-matter-span.ts';
import type { Document } from '../project/document.ts';

/** Where installers record the skills that they put here. */
const INSTALL_RECORDS = ['skills-lock.json', '.agents/.skill-lock.json', 'boost.json'];
/** Kits that write their commands with no mark but their own name. */
const KIT_FILE =
  /(?:^|\/)\.[\w-]+\/(?:[\w-]+\/)*(?:speckit|openspec|opsx|bmad|gsd|kiro(?=[-/](?:spec|steering|validate|impl)))[-./:]/i;
const INSTALLED_MARK = /^[ \t]*(?:generated[-_]?by|github-repo|source[-_]?(?:repo|url))\s*:/im;
const GENERATED_MARK = /<!--[^>]{0,200}\b(?:generated (?:by|from|file)|auto-?generated|do not edit)\b/i;

const installedIn = oncePer((workspace: Workspace) => {
  const names = INSTALL_RECORDS.flatMap((path) => {
    const skills: unknown = jsonAt(workspace, path)?.skills;
    return Array.isArray(skills) ? skills : Object.keys(skills ?? {});
  });
  return new Set<unknown>(names);
});

function isMarked(text: string): boolean {
  const matterEnd = frontMatterSpan(text)?.end ?? 0;
  return (
    INSTALLED_MARK.test(text.slice(0, matterEnd)) ||
    GENERATED_MARK.test(text.slice(matterEnd, matterEnd + 400))
  );
}

/** A team may sign its own skills, or add many at once. Then they name its files, which others' skills cannot. */
function namesOurSource(workspace: Workspace, text: string): boolean {
  return matchesFrom(text, '`', /`(\w[\w.-]*(?:\/[\w.-]+)+\.\w+)`/y).some(
    ([, path = '']) => workspace.typeOf(path) === 'file' || departuresOf(workspace).of(path),
  );
}

/** Whether a tool wrote a skill, command or subagent, or it was copied in from elsewhere. An update would undo any edit. */
export const isVendored = oncePer(({ path, kind, text, project: { workspace } }: Document): boolean => {
  const isProcedure = kind === 'skill' || kind === 'skill-page' || kind === 'subagent';
  if (isProcedure && (KIT_FILE.test(path) || isMarked(text))) return true;
  // Some skills come with an AGENTS.md.
  if (!isProcedure && !(kind === 'instructions' && path.includes('/skills/'))) return false;
  const skill = skillFolderOf(path, workspace);
  if (skill === undefined) return false;
  const main = kind === 'skill' ? text : (workspace.read(`${skill}/SKILL.md`).text ?? '');
  if (kind !== 'skill' && isMarked(main)) return true;
  if (!isInHiddenSkills(path)) return false;
  // A repository's own skill is under the repository's licence.
  const hasOwnLicence = workspace.list(skill).some((name) => /^licen[cs]e\b/i.test(name));
  if (hasOwnLicence || installedIn(workspace).has(nameOf(skill))) return true;
  const matter = main.slice(0, frontMatterSpan(main)?.end ?? 0);
  const isSigned = /^license:/m.test(matter) && /^\s*author:/m.test(matter);
  return (isSigned || cameInAPack(workspace, `${skill}/SKILL.md`)) && !namesOurSource(workspace, main);
});
