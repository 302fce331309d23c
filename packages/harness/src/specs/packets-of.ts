import { oncePer } from '@tackroom/repo/memo';
import { append } from '@tackroom/repo/lists';
import type { Evidence } from '@tackroom/schemas/evidence';
import type { Spec } from '@tackroom/schemas/spec';
import type { Document } from '../project/document.ts';
import type { Project } from '../project/project.ts';
import { specAnsweredBy } from './answered.ts';
import { allEvidenceOf, evidenceOf, mayHoldEvidence } from '../packets/evidence.ts';

/** The end of a file's name, which reads the same in a path, a link and a name with spaces. */
const NAME_END = /(?<![\p{L}\p{N}-])[\p{L}\p{N}-]{0,200}\.(?:md|markdown)\b/giu;
const nameEndsIn = (text: string) => text.replaceAll('%20', ' ').match(NAME_END) ?? [];

/** Most records answer some other spec, and their text shows that without their being parsed. */
const recordsByNameEnd = oncePer((project: Project) => {
  const records = new Map<string, Document[]>();
  for (const document of project.documents('report', 'spec').filter(mayHoldEvidence))
    for (const end of new Set(nameEndsIn(`${document.text} ${document.path}`)))
      append(records, end, document);
  return records;
});

const isPacket = ({ form }: Evidence) => form === 'packet';

export function packetsAnswering(project: Project, { path }: Spec): Evidence[] {
  const end = nameEndsIn(path).at(-1);
  const records =
    end === undefined ? project.documents('report', 'spec') : (recordsByNameEnd(project).get(end) ?? []);
  return records.flatMap(evidenceOf).filter((each) => isPacket(each) && each.spec === path);
}

/** A spec's current packet: the last that is still open, else the last. */
export function currentPacketOf(project: Project, spec: Spec): Evidence | undefined {
  const packets = packetsAnswering(project, spec);
  return packets.findLast(({ status }) => status !== 'accepted') ?? packets.at(-1);
}

/** The open packets whose spec is gone or was never named. Nothing else would bring them up. */
export function strayPacketsOf(project: Project): Evidence[] {
  return allEvidenceOf(project).filter(
    (packet) => isPacket(packet) && packet.status !== 'accepted' && !specAnsweredBy(packet, project),
  );
}
