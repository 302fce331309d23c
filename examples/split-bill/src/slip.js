import { format } from './money.js';

const ROW = 28;

function row(label, cents, y) {
  return `<text x="24" y="${y}">${label}</text><text x="256" y="${y}" text-anchor="end">${format(cents)}</text>`;
}

export function slip(shares) {
  const total = shares.reduce((sum, share) => sum + share);
  const rule = 64 + shares.length * ROW;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="280" height="${rule + 52}" font-family="monospace" font-size="16">`,
    '<rect width="100%" height="100%" fill="#fffdf7"/>',
    '<text x="140" y="38" text-anchor="middle" font-weight="bold">YOUR SHARES</text>',
    ...shares.map((share, place) => row(`Guest ${place + 1}`, share, 76 + place * ROW)),
    `<path d="M24 ${rule}H256" stroke="#000" stroke-dasharray="4"/>`,
    `<g font-weight="bold">${row('Total', total, rule + ROW)}</g>`,
    '</svg>\n',
  ].join('\n');
}
