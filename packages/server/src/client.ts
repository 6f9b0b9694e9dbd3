export * from '@parlour/client';
