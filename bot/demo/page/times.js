// Timestamps, in the reader's time zone and by the demo's clock.

const DISCORD_EPOCH = 1420070400000;
const UNITS = [
  ["year", 31536000],
  ["month", 2592000],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  sent: { weekday: "short", hour: "numeric", minute: "2-digit" },
  clock: { weekday: "short", hour: "numeric", minute: "2-digit" },
};

let ahead = 0;
const formatters = new Map();

export function setClock(seconds) {
  ahead = seconds * 1000 - Date.now();
}

export function showTimes(root) {
  const now = Date.now() + ahead;
  for (const node of root.querySelectorAll("time")) {
    const { at, id, style } = node.dataset;
    let time = now;
    if (at) time = at * 1000;
    if (id) time = Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
    const text = style === "R" ? relative((time - now) / 1000) : formatter(style).format(time);
    if (node.textContent !== text) node.textContent = text;
  }
}

function relative(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return formatter("R").format(Math.round(seconds / size), unit);
}

function formatter(style) {
  const page = document.documentElement.lang;
  const locale = navigator.language.startsWith(page) ? navigator.language : page;
  const key = `${locale} ${style}`;
  if (!formatters.has(key)) {
    const Format = style === "R" ? Intl.RelativeTimeFormat : Intl.DateTimeFormat;
    formatters.set(key, new Format(locale, FORMATS[style]));
  }
  return formatters.get(key);
}
