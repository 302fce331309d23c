import type { Report } from '@tackroom/schemas/report';

export interface ReportContext {
  /** A file's text, to show the line that a finding is on. */
  textOf(path: string): string | undefined;
  /** A path as the reader should see it: from the working folder in a terminal, from git's top level in CI. */
  shownPath?(path: string): string;
  /** What the rules that were broken are for. */
  rules?: readonly { name: string; summary: string; description: string }[];
  /** Show every finding of a long run. */
  unfolded?: boolean | undefined;
  /** What the files are called in the closing line. */
  subject?: string;
  /** Tells the person something that is no part of the report. */
  note?(this: void, text: string): void;
}

export type Reporter = (report: Omit<Report, 'version'>, context: ReportContext) => string;
