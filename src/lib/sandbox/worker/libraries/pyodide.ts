import lock from 'pyodide/pyodide-lock.json';

export { loadPyodide } from 'pyodide';
export { default as createPyodideModule } from 'pyodide/pyodide.asm.mjs';
export const info = lock.info;
