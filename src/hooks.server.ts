import type { Handle } from '@sveltejs/kit';
import { script } from 'virtual:sandbox-head-start';

/** It goes before the style sheets, which would hold it up. */
const MARK = '<!-- head start -->';

/** Runs only while prerendering and in development. */
export const handle: Handle = ({ event, resolve }) => {
	const headStart = event.route.id === '/play' ? `<script>${script}</script>` : '';
	return resolve(event, {
		transformPageChunk: ({ html }) => html.replace(MARK, () => MARK + headStart)
	});
};
