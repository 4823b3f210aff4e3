// Nothing runs this file: `tsc` checks it, and fails on each expected error that does not occur.

import type { Meeting, NewOrder, Order, OrderDetail, PlacedOrder } from '@brace/contract';
import { fileUrl } from '../attachments/file-url.ts';
import { multipart } from '../attachments/multipart.ts';
import type { Call } from '../sending/call.ts';
import { write } from '../sending/write.ts';
import { read } from './read.ts';

declare const call: Call;
declare const order: NewOrder;
declare const action: 'email' | 'close';
const params = { id: 'ORD-1001' };

read('/orders') satisfies Promise<Order[]>;
read('/orders', { query: { limit: 3 } }) satisfies Promise<Order[]>;
read('/orders/:id', { params }) satisfies Promise<OrderDetail>;
write('POST /orders', { body: order }, call) satisfies Promise<PlacedOrder>;
write('POST /api/support-requests/:id/messages', { params, body: multipart({ message: 'Hello' }, []) }, call);
write(`POST /api/account/${action}`, { body: { currentPassword: 'secret', email: 'ana@example.com' } }, call);
fileUrl('/api/meetings/:id/invitation.ics', { params });

// @ts-expect-error: no such path
read('/order');
// @ts-expect-error: the path has no such method
write('DELETE /orders', {}, call);
// @ts-expect-error: a file is no answer to read
read('/api/account/export');
// @ts-expect-error: an answer is no file
fileUrl('/orders', {});

// @ts-expect-error: the parameters are missing
read('/orders/:id');
// @ts-expect-error: the parameter has another name
read('/orders/:id', { params: { orderNumber: 'ORD-1001' } });
// @ts-expect-error: one of two parameters is missing
write('DELETE /api/staff/orders/:orderNumber/news/:id', { params }, call);

// @ts-expect-error: the query is missing
read('/api/consultations/booking');
// @ts-expect-error: the query has no such field
read('/orders', { query: { page: 2 } });
// @ts-expect-error: a number that the server coerces is still a number
read('/orders', { query: { limit: 'all' } });

// @ts-expect-error: the body is missing
write('POST /orders', {}, call);
// @ts-expect-error: a field is missing
write('POST /orders', { body: { category: 'web-dev', tier: 'basic' } }, call);
// @ts-expect-error: a field has the wrong type
write('POST /orders', { body: { ...order, amount: '500' } }, call);
// @ts-expect-error: the body has no such field
write('POST /orders', { body: { ...order, discount: 10 } }, call);
// @ts-expect-error: the call takes no body
write('POST /api/orders/:id/cancel', { params, body: { reason: 'None' } }, call);
// @ts-expect-error: the body suits only one of the two calls
write(`POST /api/account/${action}`, { body: { currentPassword: 'secret' } }, call);

// @ts-expect-error: the form lacks its field
write('POST /api/support-requests/:id/messages', { params, body: multipart({ text: 'Hello' }, []) }, call);
// @ts-expect-error: nothing is known of this form's fields
write('POST /api/support-requests/:id/messages', { params, body: new FormData() }, call);

// @ts-expect-error: the answer is another
read('/orders') satisfies Promise<Meeting[]>;
// @ts-expect-error: the answer is another
write('POST /orders', { body: order }, call) satisfies Promise<Order>;
// @ts-expect-error: a caller cannot name the answer
read<Meeting[]>('/orders');
