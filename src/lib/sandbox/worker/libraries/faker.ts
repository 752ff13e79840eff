export * from '@faker-js/faker/locale/en';
