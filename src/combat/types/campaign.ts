// For a game that keeps its own chapters, roster and saves as objects. Warclock's own are scenarios and campaign files.
import type { DefeatConditionDef, VictoryConditionDef } from './engine.ts'
import type { AIBehavior, SupportRank, UnitClassName, Weather } from './enums.ts'
import type { GridMap, Position } from './map.ts'
import type { CombatState } from './state.ts'
import type { GrowthRates, ItemInstance, Stats, Unit } from './unit.ts'

export interface DialogueLine {
  speaker: string
  text: string
  emotion?: 'neutral' | 'happy' | 'angry' | 'sad' | 'surprised'
}

export interface NarrativeEvent {
  trigger:
    | 'preBattle'
    | 'postBattle'
    | { type: 'turn'; turn: number }
    | { type: 'location'; position: Position }
    | { type: 'unitDefeated'; unitId: string }
  dialogue: DialogueLine[]
}

export interface EnemyPlacement {
  characterId: string
  position: Position
  className: UnitClassName
  level: number
  aiBehavior: AIBehavior
  isBoss: boolean
  equipment: string[]
  dropItemId?: string
}

export interface ReinforcementTrigger {
  condition: { type: 'turn'; turn: number } | { type: 'event'; eventId: string }
  enemies: EnemyPlacement[]
}

export interface TreasureLocation {
  position: Position
  itemId: string
  requiresKey: boolean
}

export interface ChapterRewards {
  goldReward: number
  expBonus: number
  itemRewards: string[]
  unlockedChapters: string[]
}

export interface ChapterDefinition {
  id: string
  number: number
  title: string
  description: string

  mapId: string
  weather: Weather
  treasures: TreasureLocation[]
  deploymentSlots: Position[]
  maxDeployments: number
  allies: EnemyPlacement[]
  enemies: EnemyPlacement[]
  reinforcements: ReinforcementTrigger[]
  narrative: NarrativeEvent[]

  victoryConditions: VictoryConditionDef[]
  defeatConditions: DefeatConditionDef[]
  rewards: ChapterRewards
  nextChapterId: string | null
  branchOptions?: { choiceText: string; nextChapterId: string }[]
}

export interface CharacterDefinition {
  id: string
  name: string
  backstory: string
  portraitColor: string
  isLord: boolean

  className: UnitClassName
  baseLevel: number
  baseStats: Stats
  personalGrowthBonuses: Partial<GrowthRates>
  personalSkills: string[]
  startingEquipment: string[]

  recruitChapter: string
  recruitCondition?: string
  supportPartners: string[]
}

export interface SupportConversation {
  characterA: string
  characterB: string
  rank: SupportRank
  requiredBattlesTogether: number
  dialogue: DialogueLine[]
}

export interface WorldMapNode {
  id: string
  type: 'story' | 'paralogue' | 'shop' | 'arena'
  chapterId: string
  position: Position
  connections: string[]
  unlocked: boolean
  completed: boolean
}

export interface CampaignState {
  currentChapterId: string
  currentRoute?: string
  completedChapters: string[]
  unlockedChapters: string[]
  worldMapNodes: WorldMapNode[]

  roster: Unit[]
  convoy: ItemInstance[]
  gold: number
  supportLog: Record<string, SupportRank>

  achievements: string[]
  turnCount: number
  playtimeSeconds: number
}

export interface BattleSaveData {
  chapterId: string
  turnNumber: number
  grid: GridMap
  units: Unit[]
  combatState: CombatState
}

export interface SaveData {
  version: string
  slotIndex: number
  timestamp: number
  campaign: CampaignState
  battleState?: BattleSaveData
}
