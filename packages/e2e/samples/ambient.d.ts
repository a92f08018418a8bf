// The application code that the manual's samples call without showing it.

declare function loadUser(id: string, signal?: AbortSignal): Promise<{ name: string }>;
declare function chargeCard(order: string, key: string, signal: AbortSignal): Promise<string>;
declare function sendPayment(order: string): Promise<string>;
declare function releaseReservation(order: string): Promise<void>;
declare function getJob(id: string, signal: AbortSignal): Promise<{ status: string }>;
declare function getToken(): Promise<string>;
declare function listInvoices(token: string): Promise<string[]>;
declare function subscribe(after: number, signal: AbortSignal): AsyncIterable<{ offset: number }>;
