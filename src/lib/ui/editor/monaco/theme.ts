import { monaco } from './setup';

const TOKENS = {
	'': 'ink',
	delimiter: 'ink',
	keyword: 'code-keyword',
	string: 'code-string',
	'string.sql': 'code-string',
	number: 'code-number',
	tag: 'code-decorator',
	type: 'code-decorator',
	comment: 'code-comment'
};

const PARTS = {
	'editor.background': 'surface',
	'editor.foreground': 'ink',
	'editor.selectionBackground': 'code-selection',
	'editorCursor.foreground': 'ink',
	'editorLineNumber.foreground': 'ink-faint',
	'editorLineNumber.activeForeground': 'ink',
	'editorError.foreground': 'danger',
	'editorWarning.foreground': 'warning',
	'editorBracketMatch.background': 'surface-sunken',
	'editorBracketMatch.border': 'line-strong',
	'editorWidget.background': 'surface-raised',
	'editorWidget.border': 'line-strong',
	'editorSuggestWidget.selectedBackground': 'accent-wash',
	'editorSuggestWidget.selectedForeground': 'ink',
	'editorSuggestWidget.selectedIconForeground': 'ink',
	'editorSuggestWidget.highlightForeground': 'accent',
	'editorSuggestWidget.focusHighlightForeground': 'accent',
	...Object.fromEntries(
		[1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, 'ink'])
	),
	'scrollbarSlider.background': 'line',
	'scrollbarSlider.hoverBackground': 'line-strong',
	'scrollbarSlider.activeBackground': 'line-strong',
	focusBorder: 'accent'
};

/** Monaco takes only hex colours, so the page's own are resolved for the scheme and handed over. */
export function applyTheme(scheme: 'light' | 'dark'): void {
	const probe = document.body.appendChild(document.createElement('span'));
	probe.style.colorScheme = scheme;
	const hex = (name: string): string => {
		probe.style.color = `var(--${name})`;
		const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
		return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
	};
	monaco.editor.defineTheme('windtunnel', {
		base: scheme === 'dark' ? 'vs-dark' : 'vs',
		inherit: true,
		rules: Object.entries(TOKENS).map(([token, name]) => ({ token, foreground: hex(name) })),
		colors: Object.fromEntries(Object.entries(PARTS).map(([part, name]) => [part, hex(name)]))
	});
	probe.remove();
	monaco.editor.setTheme('windtunnel');
}
