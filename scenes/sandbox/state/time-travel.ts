import type { Sandbox } from './sandbox.ts'

export function momentsOf(sandbox: Sandbox): { last: number; now: number; label: string } {
  return { last: 0, now: 0, label: 'Start' }
}
export function travelTo(sandbox: Sandbox, index: number): void {}
export function undo(sandbox: Sandbox): void {}
