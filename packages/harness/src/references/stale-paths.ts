import { append } from '@tackroom/repo/lists';
import { cachedBy } from '@tackroom/repo/memo';
import { spanAt } from '@tackroom/repo/text/positions';
import { departuresOf } from '../history/departures.ts';
import type { Document } from '../project/document.ts';
import { contextAt } from '../prose/context.ts';
import { foldedTextOf } from '../prose/typography.ts';
import { HEDGED, isInAnotherRepository } from './doubts.ts';
import { isAboutThisRepository, isNote, isRules } from './guidance.ts';
import { missingFromLists } from './lists.ts';
import { isListed } from './lookup.ts';
import { neverThere, notMadeByCode, SOURCE_FOLDER } from './never-there.ts';
import { isAccountedFor, outlived, wasTrueOnce } from './outlived.ts';
import { oddPathMentionsIn, type PathMention, pathMentionsIn } from './path-mentions.ts';
import { CLIENT_PLACE, isPlaceholder, NOT_SOURCE } from './placeholders.ts';
import { basesOf, Reference, type StalePath } from './reference.ts';
import { missingFromTrees } from './trees.ts';

const mayBeAbsent = (place: string, { path }: PathMention) =>
  NOT_SOURCE.test(place) || CLIENT_PLACE.test(place) || isPlaceholder(path);

/** The paths that a document speaks of as being there, and that are not. */
export function stalePathsOf(document: Document): StalePath[] {
  const { workspace } = document.project;
  const bases = basesOf(document);
  const trees = isAboutThisRepository(document) ? missingFromTrees(document, bases) : undefined;
  const entries = [...(trees?.entries ?? []), ...(isRules(document) ? missingFromLists(document) : [])];
  const placed = new Set([...(trees?.placed ?? []), ...entries.map(({ mention }) => mention.start)]);
  const stale: StalePath[] = [];
  const unproven: StalePath[] = [];
  const mentionsOf = new Map<string, PathMention[]>();
  for (const { mention, place, departure } of entries) {
    if (departure) {
      if (wasTrueOnce(document, mention, departure) && !isAccountedFor(document, mention, departure))
        stale.push({ mention, departure, readings: [place], wasTrue: true });
    } else if (isRules(document) && !mayBeAbsent(place, mention) && !isListed(workspace, place)) {
      append(mentionsOf, mention.path, mention);
      unproven.push({ mention, readings: [place] });
    }
  }

  const missing = new Map<string, Reference | undefined>();
  const text = foldedTextOf(document);
  const plain = pathMentionsIn(text);
  const hasLosses = isAboutThisRepository(document) && departuresOf(workspace).files.length > 0;
  const odd = hasLosses ? oddPathMentionsIn(text).filter(({ start }) => !spanAt(plain, start)) : [];
  for (const mention of [...plain, ...odd]) {
    const isCitation = isNote(document) && /^:\d/.test(document.text.slice(mention.end, mention.end + 2));
    if (isCitation || placed.has(mention.start)) continue;
    if (!missing.has(mention.written)) {
      const reference = new Reference(document, bases, mention);
      const mayBePath =
        mention.isShaped ||
        mention.isOdd ||
        reference.anchored.length > 0 ||
        SOURCE_FOLDER.test(mention.path) ||
        /^\.[\w.-]+$/.test(mention.path);
      missing.set(mention.written, mayBePath && !reference.isThere ? reference : undefined);
    }
    const reference = missing.get(mention.written);
    if (!reference) continue;
    // A file's own name may have a dash that is not a hyphen.
    const typed = document.text.slice(mention.start, mention.end);
    if (typed !== mention.written && new Reference(document, bases, { ...mention, path: typed }).isThere)
      continue;
    append(mentionsOf, mention.path, mention);
    const proven = outlived(document, mention, reference);
    const found = proven ?? (mention.isOdd ? undefined : neverThere(document, mention, reference));
    if (found) (proven ? stale : unproven).push(found);
  }
  // Any mention may be the one which says that the path is made, optional, gone or elsewhere.
  const isDoubted = cachedBy((path) =>
    mentionsOf.get(path)?.some((each) => {
      const context = contextAt(document, each);
      // "Refer to a spec as X" shows a form.
      const showsAForm = context.before[0]?.text === 'as';
      // "Fixtures go in X or Y" and "tests should live in X" name a place for things to come.
      const isAPlace =
        each.written.endsWith('/') &&
        (context.before[0]?.text === 'or' || context.has({ clause: ['required'] }));
      return showsAForm || isAPlace || context.has(HEDGED) || isInAnotherRepository(document, each);
    }),
  );
  return [
    ...stale,
    ...notMadeByCode(
      document,
      unproven.filter(({ mention }) => !isDoubted(mention.path)),
    ),
  ];
}
