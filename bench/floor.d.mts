export interface FloorStats {
  readonly rounds: number
  readonly unitTurns: number
  readonly attacks: number
  readonly strikes: number
  readonly checksum: number
}

export interface FloorUnit {
  readonly id: string
  readonly team: 'player' | 'enemy'
  readonly at: [number, number]
  readonly weapon: string
  readonly stats: Record<'hp' | 'strength' | 'skill' | 'speed' | 'luck' | 'defense' | 'movement', number>
}

export interface FloorArmy {
  readonly map: { readonly width: number; readonly height: number }
  readonly weapons: Record<string, { readonly weaponType: string; readonly might: number; readonly hit: number }>
  readonly units: FloorUnit[]
}

export function army(count: number, seed?: number): FloorArmy
export function floor(scenario: object): (rounds: number) => FloorStats
