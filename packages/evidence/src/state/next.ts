import { hasPlaceholder, isUnwritten } from '@tackroom/harness/fields/values';
import { isCapability, isOtherTools, saysItIsDone } from '@tackroom/harness/formats/progress';
import { testCommandOf } from '@tackroom/harness/manifests/test-command';
import type { Project } from '@tackroom/harness/project/project';
import { asArgument } from '@tackroom/harness/shell/quote';
import { specsWithSlug } from '@tackroom/harness/specs/spec';
import { oncePer } from '@tackroom/repo/memo';
import type { Evidence } from '@tackroom/schemas/evidence';
import type { Spec } from '@tackroom/schemas/spec';
import type { SpecState } from '@tackroom/schemas/status';
import { testsOfOthers } from '../verify/requirement-gaps.ts';
import { failingElsewhereOf } from './requirements.ts';
import { type Standing, standingsOf } from './standing.ts';

export interface Step {
  /** It works when typed at the root. */
  command: string;
  /** What to do, as a sentence. */
  why: string;
  /** Whether an agent must leave it to a person. */
  isForPerson?: boolean;
}

/** The shortest name by which a command finds this spec, quoted for the shell. */
export function argumentFor(project: Project, { slug, path }: Spec): string {
  const isClear =
    specsWithSlug(project, slug).length === 1 && !project.workspace.typeOf(slug) && !slug.startsWith('-');
  return asArgument(isClear ? slug : path);
}

/** Whether the author has said what the checks leave untested. */
export function saysWhatIsUnverified(packet: Evidence | undefined): boolean {
  const text = packet?.fields['NOT verified']?.text ?? '';
  return !isUnwritten(text);
}

const WORK: Partial<Record<SpecState, string>> = {
  'not-run': 'Do the work, then finish it.',
  failing: 'Mend what fails, then finish it.',
  stale: 'The code or the checks changed after the last run, so finish it again.',
  passing: 'Its checks pass, and it needs a packet.',
  blocked: 'Its packet says what blocks it. Settle that, then finish it.',
};

/** Another tool's spec needs no packet until its tasks are ticked and its checks pass. */
const VERIFY: Partial<Record<SpecState, string>> = {
  'not-run': 'Run its checks, to see which requirements hold.',
  failing: 'Mend what fails, and run its checks again.',
  stale: 'The code or the spec changed after the last run.',
  passing: 'Its checks pass. Run them again as the work goes on.',
};

const knownTestCommandOf = oncePer(({ workspace }: Project) => testCommandOf(workspace));

export function nextStepOf(project: Project, standing: Standing): Step | undefined {
  const { spec, state, packet } = standing;
  const name = argumentFor(project, spec);
  const lint = `tackroom lint ${asArgument(spec.path)}`;
  if (state === 'shipped' || state === 'retired') return undefined;
  if (state === 'no-checks' && isOtherTools(spec))
    return knownTestCommandOf(project)
      ? {
          command: 'tackroom init --preset recommended',
          why: `${spec.slug} names no test command. Have init set "test" in tackroom.json to \`${knownTestCommandOf(project)}\`.`,
        }
      : {
          command: 'tackroom status',
          why: `No test command was found for ${spec.slug}. Put yours in tackroom.json, as in { "test": "node --test" }, and look again.`,
        };
  if (state === 'no-checks')
    return { command: lint, why: 'Give it a command that shows it is done, under Acceptance evidence.' };
  if (state === 'waiting')
    return {
      command: `tackroom accept ${name}`,
      why: `Read ${packet?.path}, and decide.`,
      isForPerson: true,
    };
  if (state === 'draft')
    return Object.values(spec.fields).some(({ text }) => hasPlaceholder(text))
      ? { command: lint, why: `Fill in the TODOs in ${spec.path}.` }
      : { command: `tackroom approve ${name}`, why: `Read ${spec.path}, and approve it.`, isForPerson: true };
  const others = state === 'failing' && failingElsewhereOf(standing);
  if (others)
    return {
      command: `tackroom verify ${name}`,
      why: `Only ${testsOfOthers(others)} failed. Once those pass, run its checks again.`,
    };
  if (state === 'failing' && (packet ? packet.status === 'accepted' : spec.status === 'shipped'))
    return {
      command: `tackroom verify ${name}`,
      why: 'Shipped work fails. Mend it, and run its checks again.',
    };
  if (isOtherTools(spec) && !packet && (state !== 'passing' || !saysItIsDone(spec)))
    return { command: `tackroom verify ${name}`, why: VERIFY[state] ?? '' };
  const why = WORK[state] ?? '';
  const done = `tackroom done ${name}${spec.checks.every(({ manual, nightly }) => manual || nightly) ? ' --all' : ''}`;
  return saysWhatIsUnverified(packet)
    ? { command: done, why }
    : {
        command: `${done} --not-verified none`,
        why: `${why} In place of none, say what its checks leave untested.`,
      };
}

/** What is broken comes first, and then what is nearest to shipping. */
const URGENCY: readonly SpecState[] = [
  'failing',
  'blocked',
  'waiting',
  'passing',
  'stale',
  'not-run',
  'draft',
];

/** The specs that have a next step, the most pressing first. */
export function openSpecsOf(project: Project): Standing[] {
  const rankOf = ({ state }: Standing) => URGENCY.indexOf(state);
  // Specs that share a test command fail together, and the one whose requirement broke is the place to look.
  const failedIn = ({ receipt }: Standing) => receipt?.receipt.requirements?.failed.length ?? 0;
  return standingsOf(project)
    .filter(
      (standing) => rankOf(standing) >= 0 && !(standing.state === 'passing' && isCapability(standing.spec)),
    )
    .sort((a, b) => rankOf(a) - rankOf(b) || failedIn(b) - failedIn(a));
}

export function firstStepOf(project: Project): Step {
  const first =
    openSpecsOf(project)[0] ??
    standingsOf(project).find(({ spec, state }) => state === 'no-checks' && isOtherTools(spec));
  return (
    (first && nextStepOf(project, first)) ?? {
      command: 'tackroom new spec "Title"',
      why: 'Nothing is open. Start the next piece of work.',
    }
  );
}
