<!-- @component A row of tabs. The caller renders the chosen panel, with `role="tabpanel"` and a label. -->
<script lang="ts" generics="Id extends string">
	interface Props {
		label: string;
		tabs: readonly { id: Id; label: string; count?: number }[];
		selected: Id;
		onselect?: (id: Id) => void;
	}

	let { label, tabs, selected = $bindable(), onselect }: Props = $props();

	const chosen = $derived(tabs.findIndex(({ id }) => id === selected));

	/** Keeps the chosen tab in sight without scrolling the page, as `scrollIntoView` would. */
	function follow(list: HTMLElement): void {
		const tab = list.children[chosen] as HTMLElement | undefined;
		if (tab) list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2;
	}

	function select(id: Id): void {
		selected = id;
		onselect?.(id);
	}

	function move(event: KeyboardEvent & { currentTarget: HTMLElement }, index: number): void {
		const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
		if (next === undefined) return;
		event.preventDefault();
		const target = (next + tabs.length) % tabs.length;
		select(tabs[target].id);
		(event.currentTarget.parentElement?.children[target] as HTMLElement).focus();
	}
</script>

<div role="tablist" aria-label={label} {@attach follow}>
	{#each tabs as tab, index (tab.id)}
		<button
			type="button"
			role="tab"
			aria-selected={tab.id === selected}
			tabindex={tab.id === selected ? 0 : -1}
			onclick={() => select(tab.id)}
			onkeydown={(event) => move(event, index)}
		>
			{tab.label}
			{#if tab.count}<span>{tab.count}</span>{/if}
		</button>
	{/each}
</div>

<style>
	div {
		position: relative;
		display: flex;
		min-width: 0;
		overflow-x: auto;
		scrollbar-width: none;
	}
	button {
		display: inline-flex;
		flex: none;
		gap: 6px;
		align-items: center;
		justify-content: center;
		min-height: 36px;
		padding: 0 10px;
		border: 0;
		outline-offset: -3px;
		background: none;
		color: var(--ink-soft);
		font-size: 13px;
		font-weight: 550;
		cursor: pointer;
	}
	button:hover {
		color: var(--ink);
	}
	button[aria-selected='true'] {
		color: var(--ink);
		box-shadow: inset 0 -2px var(--accent);
	}
	span {
		min-width: 18px;
		padding: 0 5px;
		border-radius: 9px;
		background: var(--count-wash, var(--accent-wash));
		color: var(--count, var(--accent));
		font-size: 11px;
		line-height: 18px;
	}
</style>
