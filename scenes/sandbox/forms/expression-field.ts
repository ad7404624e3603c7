import { html, noChange, type TemplateResult } from 'lit-html'
import { AsyncDirective, directive } from 'lit-html/async-directive.js'
import type { ElementPart } from 'lit-html/directive.js'
import { keyed } from 'lit-html/directives/keyed.js'
import { completeExpression } from '../../../src/index.ts'
import type { Code, CodeEditor } from './code-editor.ts'
import { isAt, valueAt } from './keys.ts'
import { type Place, problemsAt, put } from './place.ts'
import { typedValue } from './typed.ts'

/** Puts an editor in its element. The editor's code is fetched for the first of them. */
class Mount extends AsyncDirective {
  private editor: CodeEditor | null = null
  private code: Code | null = null

  render(_: Code): typeof noChange {
    return noChange
  }

  override update({ element }: ElementPart, [code]: [Code]): typeof noChange {
    const isFirst = this.code === null
    this.code = code
    this.editor?.show(code)
    if (isFirst)
      void import('./code-editor.ts').then(({ CodeEditor }) => {
        if (this.isConnected) this.editor = new CodeEditor(element, this.code ?? code)
      })
    return noChange
  }

  protected override disconnected(): void {
    this.editor?.destroy()
  }
}

const mount = directive(Mount)

export function expressionField(place: Place): TemplateResult {
  const { form, keys, shape, value } = place
  const code: Code = {
    label: place.label,
    text: String(value ?? ''),
    inForce: String(valueAt(form.sandbox.scenario, ...keys) ?? ''),
    placeholder: shape.required ? 'A number or an expression' : (/left out, (.*)/.exec(shape.about)?.[1] ?? ''),
    mistake: problemsAt(place, true).find((problem) => isAt(problem.keys, keys))?.message ?? null,
    complete: (before) => completeExpression(form.sandbox.scenario, keys, before),
    change: (text, gesture) => {
      // A card's condition is always a text.
      const given = keys[0] === 'cards' ? text.trimEnd() : typedValue(text)
      put(place, given === '' && !shape.required ? undefined : given, gesture)
    },
    isWanted: () => {
      const isWanted = form.wanted !== null && isAt(form.wanted, keys)
      if (isWanted) form.wanted = null
      return isWanted
    },
  }
  return html`${keyed(JSON.stringify(keys), html`<div class="code" data-text=${code.text} ${mount(code)}></div>`)}`
}
