export * from '@duckdb/duckdb-wasm/blocking';
