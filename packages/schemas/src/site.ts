// What the `site` command and `@tackroom/site`, which is installed apart, agree on.

export interface SiteOptions {
  /** The repository's root. */
  root: string;
  /** The path that the site is served under, with a slash at each end. */
  base: string;
  only?: 'manual' | undefined;
}

export interface BuiltSite {
  out: string;
  pages: number;
  /** Documents whose page says that they could not be shown. */
  unreadable: { path: string; reason: string }[];
}

export interface SitePackage {
  build(options: SiteOptions & { out?: string | undefined }): Promise<BuiltSite>;
  /** Gives the address once it is listening, and serves until the process ends. */
  dev(options: SiteOptions & { port?: number | undefined }): Promise<string>;
}
