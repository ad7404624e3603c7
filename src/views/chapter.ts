import type { World } from '../../components/world.ts'

export function flagsOf({ census, chapter }: World): Record<string, number> {
  return Object.fromEntries((census.chapter?.flags ?? []).map((name, index) => [name, chapter.flags[index]]))
}
