export function findMongod(): string | undefined;
export function findValkey(): string | undefined;
export function findNginx(): string | undefined;
export function findTestBrowser(): string | undefined;
export function findFirefox(): string | undefined;
