import { hidden } from '../content/mask.ts';
import type { Routes } from '../content/routes.ts';
import type { Destination, Frame, NavLink, Section } from './page.ts';

/** A sidebar that lists every page on every page grows with the square of the site. Each index lists them all. */
const MAX_LISTED = 60;

export type Surround = Pick<Frame, 'navigation' | 'current' | 'previous' | 'next'>;

/** The sidebar and the neighbours of the page at `position` in `section`. */
export function navigator(
  sections: readonly Section[],
  routes: Routes,
): (section?: Section, position?: number) => Surround {
  const linkTo = ({ label, route }: Destination): NavLink => ({
    label: hidden(label),
    href: routes.href(route),
  });
  const links = new Map(sections.map((section) => [section, section.pages.map(linkTo)]));

  return (open, position = 0) => {
    const navigation = [...links].flatMap(([section, [index, ...rest]]): Frame['navigation'] => {
      if (!index) return [];
      const isLong = rest.length > MAX_LISTED;
      if (section.folded || rest.length === 0 || (isLong && section !== open))
        return [{ ...index, label: section.label }];
      const from = isLong ? Math.max(0, Math.min(position - MAX_LISTED / 2, rest.length - MAX_LISTED)) : 0;
      return [{ label: section.label, links: [index, ...rest.slice(from, from + MAX_LISTED)] }];
    });
    const own = (open && links.get(open)) ?? [];
    if (open?.folded) return { navigation, current: own[0]?.href ?? '' };
    return {
      navigation,
      current: own[position]?.href ?? '',
      previous: own[position - 1],
      next: own[position + 1],
    };
  };
}
