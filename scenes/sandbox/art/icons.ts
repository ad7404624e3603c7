// Line icons as SVG path data in a 24 by 24 box. The page and the board draw the same ones.

const FLAME = 'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-4.5.5 1.5 1 2 2 2.5C10 9 10.5 5.5 12 3z'

export const ICONS = {
  sword: 'M20 4l-1 5-8 8-4-4 8-8zM5 11l8 8M8.5 15.5 4 20',
  axe: 'M4 21 16 5M12 7l5 4 1 4c3-1.5 4.5-5 3.5-8l-4 .5L14 4.5z',
  lance: 'M3 21 15 9M21 3l-2 7-4-1-1-4z',
  dagger: 'M18 6l-1 4.5-4 4-3.5-3.5 4-4zM8 10l6 6M11 13l-4 4M6 18h.01',
  mace: 'M4 20l9-9M16 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM16 2v2M22 8h-2M20.5 3.5 19 5M11.5 3.5 13 5M20.5 12.5 19 11',
  bow: 'M6 3c9 1 14 6 15 15zM5 19 19 5M15 4.5h4.5V9',
  fireTome: FLAME,
  windTome: 'M3 9h10a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3M4 19h6',
  thunderTome: 'M14 2 5 14h6l-1 8 9-12h-6z',
  darkTome: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  lightTome:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5',
  staff: 'M4 21l9.5-10.5M16.5 3a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z',
  gun: 'M3 7h18v5H11l-1 3H8l-1 5H3l2-8H3z',

  poison: 'M12 3c3 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7.5 12 3z',
  sleep: 'M6 6h12L6 18h12',
  silence: 'M4 5h16v11h-9l-5 4v-4H4zM4 20 21 3',
  berserk: 'M8 4v10M16 4v10M8 19v.5M16 19v.5',
  charm: 'M12 20C5 15 3 12 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-2 6.5-9 11.5z',
  frozen: 'M12 3v18M4.2 7.5l15.6 9M19.8 7.5l-15.6 9',
  blind: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM4 20 20 4',
  stun: 'M12 12a2 2 0 1 1 2 2 4.5 4.5 0 1 1 4.5-6M19 14a7.5 7.5 0 0 1-14 1',
  buff: 'M12 20V5M6 11l6-6 6 6',
  debuff: 'M12 4v15M6 13l6 6 6-6',
  haste: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  slow: 'M11 6l-6 6 6 6M19 6l-6 6 6 6',
  dot: FLAME,
  hot: 'M12 5v14M5 12h14',
  charging: 'M6 3h12M6 21h12M7.5 3c0 7 9 11 9 18M16.5 3c0 7-9 11-9 18',
  engaged: 'M4 4l15 15M20 4 5 19M14 20l6-6M4 14l6 6',

  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5v14l10-7zM19 5v14',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  open: 'M3 19V5h6l2 3h10v11z',
  download: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  link: 'M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19v.1',
  close: 'M6 6l12 12M18 6 6 18',
  dice: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5v.1M15.5 15.5v.1M12 12v.1',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  warning: 'M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1',
  back: 'M19 12H5M11 6l-6 6 6 6',
  check: 'M5 12.5l5 5L19 7',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  erase: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  spark: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z',
  flask: 'M9 3h6M10 3v6L5 19c-.5 1 0 2 1 2h12c1 0 1.5-1 1-2L14 9V3M7.5 15h9',
  shield: 'M12 3 5 5.5V12c0 4.5 3 7.5 7 9 4-1.5 7-4.5 7-9V5.5z',
  boot: 'M7 3h6v9l7 4v4H6z',
  target: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v6M12 16v6M2 12h6M16 12h6',
  sliders: 'M4 7h16M4 17h16M9 4v6M16 14v6',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  table: 'M4 4h16v16H4zM4 9.5h16M4 15h16M9.5 4v16',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0zM19 7l-3 7a3.2 3.2 0 0 0 6 0z',
  brush: 'M20 4 10 14M10 14c-3-2-5 0-5 2.5 0 1.5-1 2.5-2 3 4 1.5 9 0 7-5.5z',
  key: 'M8 10a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 11.3 20 3M16.5 6.5l3 3',
  house: 'M3 12l9-8 9 8M6 10v10h12V10M10.5 20v-5h3v5',
  talk: 'M4 5h16v11h-9l-5 4v-4H4z',
  trade: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  rescue: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5',
  drop: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M4 20h16',
  bulb: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
  curve: 'M4 4v16h16M8 15l4-6 3 3 5-7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2',
  up: 'M6 15l6-6 6 6',
} as const

export type IconName = keyof typeof ICONS

function isIconName(name: string): name is IconName {
  return Object.hasOwn(ICONS, name)
}

const LIKENESSES: ReadonlyMap<string, IconName> = new Map([
  ['melee', 'sword'],
  ['ranged', 'bow'],
  ['cannon', 'gun'],
  ['slowed', 'slow'],
  ['overwatch', 'target'],
])

/** For a weapon type or a status. One of a rule set's own gets a spark, unless its name is a common one. */
export function iconFor(name: string): IconName {
  return isIconName(name) ? name : (LIKENESSES.get(name) ?? 'spark')
}
