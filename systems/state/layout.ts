import type { World } from '../../components/world.ts'

function mixed(key: number, word: number): number {
  const product = Math.imul(key ^ word, 0x85ebca6b) + 0x243f6a88
  return product ^ (product >>> 15)
}

/** After terrain, a team or a flag that rules read has changed: tells every cache. */
export function refreshLayout(world: World): void {
  const { ground, flags, layout } = world.chapter
  let key = ground.reduce(mixed, 0)
  if (world.census.chapter?.teams) key = world.unit.team.reduce(mixed, key)
  if (world.rules.chapter?.rulesReadFlags) key = flags.reduce(mixed, key)
  layout[0] = key
  world.revision++
}

/** Has `settleEvents` run once the action under way is over. */
export function unsettle(world: World): void {
  world.chapter.unsettled[0] = 1
  world.objectivesStale = true
}
