export * from 'just-bash/browser';
