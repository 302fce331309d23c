import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import type { NavLink } from '../model/page.ts';

// Behind the sanitiser, this keeps a page from asking another host for anything, or running a handler.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'",
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
].join('; ');

/** Starlight writes the content of a head tag as HTML. */
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route, page, frame } }) => {
  const link = ({ label, href }: NavLink) =>
    ({ type: 'link', label, href, isCurrent: href === frame.current, badge: undefined, attrs: {} }) as const;

  route.siteTitle = frame.title;
  route.siteTitleHref = frame.base;
  route.sidebar = frame.navigation.map((entry) =>
    'links' in entry
      ? {
          type: 'group',
          label: entry.label,
          entries: entry.links.map(link),
          collapsed: true,
          badge: undefined,
        }
      : link(entry),
  );
  route.pagination = { prev: frame.previous && link(frame.previous), next: frame.next && link(frame.next) };
  route.head = [
    { tag: 'meta', attrs: { charset: 'utf-8' } },
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    { tag: 'meta', attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1' } },
    {
      tag: 'title',
      content: escaped(page.title === frame.title ? page.title : `${page.title} | ${frame.title}`),
    },
    { tag: 'link', attrs: { rel: 'icon', href: `${frame.base}favicon.svg`, type: 'image/svg+xml' } },
  ] satisfies StarlightRouteData['head'];
});
