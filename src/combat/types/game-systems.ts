// The parts that a game builds around `ICombatEngine`. Warclock implements none of them.
import type {
  BattleSaveData,
  CampaignState,
  ChapterDefinition,
  ChapterRewards,
  CharacterDefinition,
  EnemyPlacement,
  SaveData,
  SupportConversation,
  WorldMapNode,
} from './campaign.ts'
import type { LevelUpResult } from './engine.ts'
import type { GridType, MovementType, SupportRank, UnitClassName } from './enums.ts'
import type { ClassDefinition, ExpGain, PromotionResult } from './growth.ts'
import type { ArmorData, ConsumableData, ItemData, PromotionItemData } from './items.ts'
import type { GridMap, Position, Tile } from './map.ts'
import type { CombatAction } from './state.ts'
import type {
  ActiveStatusEffect,
  ForgeBonuses,
  GrowthRates,
  ItemInstance,
  SkillDefinition,
  Stats,
  Unit,
  WeaponData,
} from './unit.ts'

export interface IGridEngine {
  createGrid(width: number, height: number, gridType: GridType): GridMap
  loadMap(map: GridMap): GridMap
  serializeMap(map: GridMap): string
  deserializeMap(data: string): GridMap

  getTile(map: GridMap, cell: Position): Tile | null
  setOccupant(map: GridMap, cell: Position, unitId: string | null): GridMap
  getAdjacentPositions(map: GridMap, cell: Position): Position[]
  getDistance(from: Position, to: Position, gridType: GridType): number

  getMovementRange(map: GridMap, from: Position, movement: number, type: MovementType, units: Unit[]): Position[]
  findPath(
    map: GridMap,
    from: Position,
    to: Position,
    movement: number,
    type: MovementType,
    units: Unit[],
  ): Position[] | null
  getAttackRange(map: GridMap, from: Position[], minRange: number, maxRange: number): Position[]
  calculateDangerZone(map: GridMap, enemies: Unit[]): Position[]
  getLineOfSight(map: GridMap, from: Position, to: Position): boolean
  applyFogOfWar(map: GridMap, team: Unit['team'], units: Unit[]): GridMap
}

export interface IUnitSystem {
  createUnit(character: CharacterDefinition, unitClass: ClassDefinition): Unit
  createEnemyUnit(placement: EnemyPlacement, unitClass: ClassDefinition, items: ItemData[]): Unit
  serializeUnit(unit: Unit): string
  deserializeUnit(data: string): Unit

  getEquippedWeapon(unit: Unit, items: ItemData[]): WeaponData | null
  getEquippedArmor(unit: Unit, items: ItemData[]): ArmorData[]
  getEffectiveStats(unit: Unit, weapon: WeaponData | null, armor: ArmorData[]): Stats
  canUseWeapon(unit: Unit, weapon: WeaponData, unitClass: ClassDefinition): boolean

  applyDamage(unit: Unit, damage: number): Unit
  applyHealing(unit: Unit, amount: number): Unit
  applyStatusEffect(unit: Unit, effect: ActiveStatusEffect): Unit
  tickStatusEffects(unit: Unit): Unit
  resetTurnState(unit: Unit): Unit
  calculateAIAction(unit: Unit, allies: Unit[], enemies: Unit[], map: GridMap, grid: IGridEngine): CombatAction
}

export interface IItemSystem {
  getItemData(id: string): ItemData | null
  getShopInventory(chapterId: string): ItemData[]
  createItemInstance(dataId: string): ItemInstance
  reduceDurability(item: ItemInstance): ItemInstance | null
  forgeWeapon(item: ItemInstance, bonuses: ForgeBonuses, goldCost: number): { item: ItemInstance; cost: number }

  canUnitUseItem(unit: Unit, item: ItemData, unitClass: ClassDefinition): boolean
  equipWeapon(unit: Unit, index: number): Unit
  equipArmor(unit: Unit, index: number): Unit
  useConsumable(unit: Unit, index: number): { unit: Unit; consumed: boolean }

  addToInventory(unit: Unit, item: ItemInstance): { unit: Unit; success: boolean }
  removeFromInventory(unit: Unit, index: number): { unit: Unit; item: ItemInstance | null }
  tradeItems(unitA: Unit, unitB: Unit, indexA: number, indexB: number): { unitA: Unit; unitB: Unit }
  addToConvoy(convoy: ItemInstance[], item: ItemInstance): ItemInstance[]
  removeFromConvoy(convoy: ItemInstance[], instanceId: string): { convoy: ItemInstance[]; item: ItemInstance | null }
}

export interface ICampaignSystem {
  startNewCampaign(): CampaignState
  getChapter(id: string): ChapterDefinition
  getAvailableChapters(state: CampaignState): string[]
  getWorldMapNodes(state: CampaignState): WorldMapNode[]
  completeChapter(state: CampaignState, id: string, rewards: ChapterRewards): CampaignState

  addUnitToRoster(state: CampaignState, unit: Unit): CampaignState
  removeUnitFromRoster(state: CampaignState, unitId: string): CampaignState
  updateSupportPoints(state: CampaignState, one: string, other: string, points: number): CampaignState
  updateSupportRank(state: CampaignState, one: string, other: string, rank: SupportRank): CampaignState
  getSupportConversation(one: string, other: string, rank: SupportRank): SupportConversation | null

  save(state: CampaignState, slot: number): SaveData
  saveBattle(state: CampaignState, battle: BattleSaveData, slot: number): SaveData
  load(slot: number): SaveData | null
}

export interface IProgressionSystem {
  awardExp(unit: Unit, gains: ExpGain[]): { unit: Unit; levelUp: LevelUpResult | null }
  rollLevelUp(unit: Unit, rates: GrowthRates): LevelUpResult
  getExpForNextLevel(currentExp: number): number
  calculateLevelDifferenceMultiplier(attackerLevel: number, defenderLevel: number): number

  canPromote(unit: Unit, unitClass: ClassDefinition): boolean
  promote(unit: Unit, to: UnitClassName, unitClass: ClassDefinition): PromotionResult

  getArenaOpponent(unit: Unit): Unit
  resolveArenaFight(unit: Unit, opponent: Unit): { won: boolean; goldChange: number; expGained: number }
}

export interface IDataProvider {
  getClassDefinition(name: UnitClassName): ClassDefinition
  getWeapon(id: string): WeaponData | null
  getArmor(id: string): ArmorData | null
  getConsumable(id: string): ConsumableData | null
  getPromotionItem(id: string): PromotionItemData | null
  getItem(id: string): ItemData | null
  getSkill(id: string): SkillDefinition | null
  getChapter(id: string): ChapterDefinition | null
  getCharacter(id: string): CharacterDefinition | null
  getMapData(id: string): GridMap | null
  getEnemyTemplate(id: string): EnemyPlacement | null
  getSupportConversations(one: string, other: string): SupportConversation[]

  getAllClasses(): ClassDefinition[]
  getAllWeapons(): WeaponData[]
  getAllArmor(): ArmorData[]
  getAllConsumables(): ConsumableData[]
  getAllPromotionItems(): PromotionItemData[]
  getAllSkills(): SkillDefinition[]
  getAllChapters(): ChapterDefinition[]
  getAllCharacters(): CharacterDefinition[]
  getAllMaps(): GridMap[]
  getAllEnemyTemplates(): EnemyPlacement[]
  getAllSupportConversations(): SupportConversation[]

  validateAllData(): { valid: boolean; errors: string[] }
}
