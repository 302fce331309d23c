import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Html, Picture } from '../model/page.ts';
import { calloutsFor } from './callouts.ts';
import { codeBlock } from './code.ts';
import { depthOf } from './outline.ts';

/** How one document's references resolve. Nothing means that the target is not on the site. */
export interface Surroundings {
  link(url: string): string | undefined;
  image(url: string): Picture | undefined;
  /** A text, with the lesson IDs in it made links. */
  cite(text: string): ElementContent[];
  /** For a document inside another page: what keeps its IDs apart, and how far its headings sink. */
  embedded?: { prefix: string; sink: number } | undefined;
}

function image({ properties }: Element, around: Surroundings, isInLink: boolean): Element {
  const url = String(properties.src ?? '');
  const alt = String(properties.alt ?? '');
  const picture = around.image(url);
  if (picture) {
    const size =
      properties.width || properties.height
        ? { width: properties.width, height: properties.height }
        : picture;
    return h('img', {
      src: picture.src,
      alt: alt || (isInLink ? 'Image' : ''),
      width: size.width,
      height: size.height,
      loading: 'lazy',
    });
  }
  // An image on another host would tell that host who reads the page.
  if (/^https?:/i.test(url) && !isInLink) return h('a.absent-image', { href: url }, alt || 'Image');
  return h('span.absent-image', { title: 'This image is not published.' }, alt || 'Image');
}

function element(node: Element, around: Surroundings, isInLink: boolean): ElementContent[] {
  if (node.tagName === 'pre') return [codeBlock(node)];
  if (node.tagName === 'img') return [image(node, around, isInLink)];
  const callouts = node.tagName === 'blockquote' && calloutsFor(node);
  if (callouts) return presented(callouts, around, isInLink);

  const depth = depthOf(node);
  const children = presented(node.children, around, isInLink || node.tagName === 'a' || depth !== undefined);
  const copy = { ...node, properties: { ...node.properties }, children };
  const { properties } = copy;
  if (properties.id && around.embedded) properties.id = around.embedded.prefix + String(properties.id);

  if (depth !== undefined) {
    // The page's title is its only first-level heading.
    copy.tagName = `h${Math.min(6, Math.max(2, depth + (around.embedded?.sink ?? 0)))}`;
    if (!properties.className)
      children.push(
        h('a.anchor', {
          href: `#${encodeURIComponent(String(properties.id))}`,
          ariaLabel: `Link to “${toString(node)}”`,
        }),
      );
  }
  if (node.tagName === 'input') properties.ariaLabel = properties.checked ? 'Done' : 'Not done';
  if (node.tagName === 'table') return [h('div.scrolls', { tabIndex: 0 }, copy)];
  if (node.tagName !== 'a') return [copy];

  const href = typeof properties.href === 'string' ? around.link(properties.href) : undefined;
  if (href !== undefined) return [{ ...copy, properties: { ...properties, href } }];
  const title = properties.href ? `${String(properties.href)} is not on this site.` : undefined;
  return [h('span', { id: properties.id, className: title && 'unpublished', title }, children)];
}

function presented(
  nodes: readonly Root['children'][number][],
  around: Surroundings,
  isInLink: boolean,
): ElementContent[] {
  return nodes.flatMap((node) => {
    if (node.type === 'text') return isInLink ? node : around.cite(node.value);
    return node.type === 'element' ? element(node, around, isInLink) : [];
  });
}

/** The HTML for a safe tree, which is left as it was. */
export function present(nodes: readonly Root['children'][number][], around: Surroundings): Html {
  return { html: toHtml(presented(nodes, around, false)) };
}
