/** Files that each hold their own path, so that git pairs no two of them as a rename. */
export const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, `${path}\n`]));

/** The repository, after so many commits that change nothing. */
export function commitsOn(repo, count) {
  for (let made = 0; made < count; made++) repo.git('commit', '--quiet', '--allow-empty', '-m', 'More');
  return repo;
}
