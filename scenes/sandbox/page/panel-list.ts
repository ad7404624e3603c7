import { selectionOf } from '../tuning/subjects.ts'
import type { Parts } from './parts.ts'
import type { PanelList } from './studio.ts'

/** In the order of the rail. */
export function panelList(parts: Omit<Parts, 'studio'>): PanelList {
  const { sandbox } = parts
  return {
    make: {
      label: 'Make',
      icon: 'brush',
      hint: 'Draw the map, place the armies and set the goal',
      width: 'wide',
      load: async () => new (await import('../edit/edit-panel.ts')).EditPanel(sandbox, parts.board),
    },

    tune: {
      label: 'Tune',
      icon: 'sliders',
      hint: 'Change any number, even in mid-fight',
      width: 'narrow',
      load: async () => ({
        view: () => parts.tuning.view(selectionOf(sandbox, parts.planner.card)),
        show: () => parts.tuning.listChanges(),
      }),
    },

    rules: {
      label: 'Rules',
      icon: 'code',
      hint: 'Write formulas, tables and effects of your own',
      width: 'wide',
      load: async () => new (await import('../rules/rules-panel.ts')).RulesPanel(sandbox),
    },

    matchups: {
      label: 'Matchups',
      icon: 'table',
      hint: 'Every unit against every foe',
      width: 'widest',
      load: async () => (await import('../matchups/matchups-panel.ts')).createPanel(sandbox),
    },

    balance: {
      label: 'Balance',
      icon: 'scales',
      hint: 'Sweep a number, solve for a win rate, and find what is broken',
      width: 'widest',
      load: async () => (await import('../lab/balance-panel.ts')).createPanel(sandbox, parts.board),
    },

    review: {
      label: 'Review',
      icon: 'curve',
      hint: 'After a battle, see its chances round by round, and where it turned',
      width: 'wide',
      load: async () => (await import('../advice/review-panel.ts')).createPanel(sandbox),
    },
  }
}
