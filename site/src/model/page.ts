import type { Scoreboard, Tone } from '@tackroom/schemas/scoreboard';
import type { FeatureView } from './features/page.ts';
import type { FeaturesView } from './features/section.ts';
import type { LessonsView } from './lessons.ts';
import type { BacklogView, PrintView } from './manual.ts';
import type { OverviewView } from './overview.ts';
import type { RuleView, RulesView } from './rules.ts';

/** Markup that came through the sanitiser. Nothing else is ever written into a page unescaped. */
export interface Html {
  html: string;
}

/** Without an `href`, it names something that is not on the site. */
export interface Link {
  label: string;
  href?: string | undefined;
}

export type NavLink = Link & { href: string };

export interface Heading {
  depth: number;
  slug: string;
  text: string;
}

export interface Picture {
  src: string;
  width: number;
  height: number;
}

export interface Tag {
  label: string;
  tone: Tone;
}

export interface Listing {
  heading: Heading;
  entries: { link: Link; note?: string | undefined }[];
}

export interface DocumentView {
  type: 'document';
  body?: Html | undefined;
  /** Why there is no body, worded to follow "This file". */
  failure?: string | undefined;
  listings?: Listing[] | undefined;
  /** What to say when there is neither. */
  empty?: { title: string; advice: string } | undefined;
}

type View =
  | DocumentView
  | PrintView
  | BacklogView
  | OverviewView
  | { type: 'scoreboard'; scoreboard: Scoreboard }
  | FeaturesView
  | FeatureView
  | LessonsView
  | RulesView
  | RuleView
  | { type: 'playground' };

export interface Page {
  title: string;
  /** Where the page belongs, shown above its title. */
  trail?: Link[] | undefined;
  lede?: string | undefined;
  /** The file that the page is made from. */
  source?: Link | undefined;
  /** With headings, a page is prose beside its contents. Without, it takes the full width. */
  headings?: Heading[] | undefined;
  /** For a page that only repeats others. */
  unsearched?: boolean | undefined;
  view: View;
}

/** A page that is drawn only when it is asked for. */
export interface Destination {
  route: string;
  label: string;
  page(): Page;
}

/** A part of the site. The first of its pages is its index. */
export interface Section {
  label: string;
  pages: Destination[];
  /** Whether only its index belongs in the sidebar. */
  folded?: boolean;
}

/** All that stands around a page. */
export interface Frame {
  title: string;
  base: string;
  navigation: (NavLink | { label: string; links: NavLink[] })[];
  current: string;
  previous?: NavLink | undefined;
  next?: NavLink | undefined;
}
