import type { World } from '../../../components/world.ts'

export function faultInState(_world: World): string | null {
  return null
}
