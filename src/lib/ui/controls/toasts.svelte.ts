export interface Toast {
	message: string;
	/** The toast goes once `applies` turns false. */
	action?: { label: string; run: () => void; applies?: () => boolean };
}

/** One toast shows at a time, since an older one's Undo would no longer mean what it says. */
export const toasts: { current: Toast | null } = $state({ current: null });

/** Says what just happened, in the page's `<Toasts />`. */
export function toast(message: string, action?: Toast['action']): void {
	toasts.current = { message, action };
}
