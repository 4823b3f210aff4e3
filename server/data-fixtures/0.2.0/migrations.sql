-- 001-accounts
create table users ( id text not null primary key, first_name text not null, last_name text not null, email text not null, email_key text not null unique, username text not null, username_key text not null unique, password_hash text, role text not null, language text not null, created_at text not null );
create table sessions ( id text not null primary key, token_hash text not null unique, user_id text not null references users (id) on delete cascade, created_at text not null, expires_at text not null );
create index sessions_by_user on sessions (user_id);
create table write_counts ( user_id text not null primary key references users (id) on delete cascade, count integer not null, resets_at text not null );
create table spent_challenges ( nonce text not null primary key, expires_at text not null );
-- 002-orders
create table counters ( name text not null primary key, value integer not null );
insert into counters (name, value) values ('orders', 1000);
create table orders ( id text not null primary key, number integer not null unique, user_id text not null references users (id), category text not null, tier text not null, title text not null, description text not null, status text not null, amount_cents integer not null, created_at text not null, updated_at text not null, started_at text, completed_at text );
create index orders_by_user on orders (user_id, number);
create table order_steps ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, title text not null, description text not null, status text not null, completed_at text );
create index order_steps_by_order on order_steps (order_id, position);
create table order_news ( id text not null primary key, order_id text not null references orders (id) on delete cascade, title text not null, description text not null, published_at text not null );
create index order_news_by_order on order_news (order_id, published_at);
create table idempotency_keys ( scope text not null, key text not null, request_hash text not null, answer text, created_at text not null, primary key (scope, key) );
-- 003-releases
create table artifacts ( package_name text not null, version text not null, published_at text not null, primary key (package_name, version) );
create table releases ( id text not null primary key, packages text not null, created_at text not null );
create table live_release ( id integer not null primary key, release_id text not null references releases (id) );
-- 004-mail
create table outbox ( id text not null primary key, recipient text not null, subject text not null, content text, status text not null, attempts integer not null, last_error text, due_at text, created_at text not null, sent_at text );
create index outbox_by_status on outbox (status, due_at);
create table mail_counts ( kind text not null, recipient_key text not null, count integer not null, resets_at text not null, primary key (kind, recipient_key) );
-- 005-enquiries
create table enquiries ( id text not null primary key, first_name text not null, last_name text not null, email text not null, phone text not null, company text not null, service_type text not null, budget text, message text not null, language text not null, status text not null, created_at text not null );
create index enquiries_by_status on enquiries (status, created_at);
-- 006-meetings
create table meetings ( id text not null primary key, user_id text references users (id) on delete cascade, guest_name text, guest_email text, guest_email_key text, guest_language text, cancel_token_hash text unique, type text not null, mode text not null, title text not null, description text not null, location text not null, timezone text not null, start_time text not null, end_time text not null, status text not null, sequence integer not null, created_at text not null );
create unique index one_meeting_per_slot on meetings (start_time) where status = 'scheduled';
create index meetings_by_user on meetings (user_id, start_time);
insert into counters (name, value) values ('calendar', 0);
-- 007-account-settings
alter table users add column closed_at text;
alter table sessions add column browser text not null default '';
alter table sessions add column system text not null default '';
create table password_resets ( address_key text not null primary key, requested_at text, resends integer not null default 0, cooldown_ends_at text, code_hash text, code_expires_at text, wrong_tries integer not null default 0, wrong_tries_today integer not null default 0, day_ends_at text );
-- 008-support
create table support_requests ( id text not null primary key, user_id text not null references users (id) on delete cascade, order_id text references orders (id) on delete set null, subject text not null, category text not null, priority text not null, status text not null, created_at text not null, updated_at text not null );
create index support_requests_by_user on support_requests (user_id, updated_at);
create table support_messages ( id text not null primary key, request_id text not null references support_requests (id) on delete cascade, position integer not null, author text not null, author_name text not null, message text not null, created_at text not null, unique (request_id, position) );
create table support_attachments ( id text not null primary key, message_id text not null references support_messages (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (message_id, position) );
-- 009-release-history
alter table artifacts add column last_used_at text not null default '';
update artifacts set last_used_at = published_at;
create table site_changes ( sequence integer not null primary key, release_id text not null, action text not null, changes text not null, actor text not null, commit_id text not null, created_at text not null );
create table previews ( id text not null primary key, token_hash text not null unique, release_id text not null, base_release_id text not null, request text not null, expires_at text not null );
create table deploy_tokens ( id text not null primary key, token_hash text not null unique, package_name text not null, label text not null, created_at text not null );
-- 010-office
alter table users add column version integer not null default 1;
alter table orders add column version integer not null default 1;
alter table order_steps add column version integer not null default 1;
alter table enquiries add column version integer not null default 1;
alter table support_requests add column version integer not null default 1;
alter table users add column search_text text not null default '';
alter table orders add column search_text text not null default '';
alter table enquiries add column search_text text not null default '';
alter table support_requests add column search_text text not null default '';
alter table users add column disabled_at text;
create index users_by_role on users (role, created_at, id);
alter table orders add column is_price_agreed integer not null default 0;
alter table orders add column is_earlier_work integer not null default 0;
create index orders_by_status on orders (status, number);
create index orders_by_category on orders (category, number);
create index orders_by_status_and_category on orders (status, category, number);
create index orders_by_arrival on orders (status, created_at, id);
create table order_authorisations ( order_id text not null references orders (id) on delete cascade, position integer not null, targets text not null, statement text not null, name text not null, email text not null, confirmed_at text not null, primary key (order_id, position) );
create table order_attachments ( id text not null primary key, news_id text not null references order_news (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (news_id, position) );
drop index enquiries_by_status;
create index enquiries_by_status on enquiries (status, created_at, id);
create index enquiries_by_arrival on enquiries (created_at, id);
create table enquiry_replies ( id text not null primary key, subject_id text not null references enquiries (id) on delete cascade, position integer not null, author_name text not null, message text not null, created_at text not null, unique (subject_id, position) );
alter table support_requests add column is_urgent integer not null default 0;
alter table support_requests add column waiting_since text not null default '';
alter table support_requests add column due_at text not null default '';
create index support_requests_by_update on support_requests (updated_at, id);
create index support_requests_by_status on support_requests (status, updated_at, id);
create index support_requests_by_due_time on support_requests (status, is_urgent, due_at, id);
create table support_notes ( id text not null primary key, subject_id text not null references support_requests (id) on delete cascade, position integer not null, author_name text not null, message text not null, created_at text not null, unique (subject_id, position) );
create index meetings_by_start on meetings (start_time, id);
create index meetings_by_status on meetings (status, start_time, id);
create table blocked_slots (start_time text not null primary key);
alter table outbox add column lease_ends_at text;
create table audit_entries ( sequence integer not null primary key, created_at text not null, actor_name text not null, actor_email text not null, action text not null, subject_kind text not null, subject_id text not null, client_id text, label text not null, old_value text not null, new_value text not null );
create index audit_entries_by_subject on audit_entries (subject_id, sequence);
create index audit_entries_by_client on audit_entries (client_id, sequence);
insert into counters (name, value) values ('audit', 0);
-- 011-second-factor
create table second_factors ( user_id text not null primary key references users (id) on delete cascade, sealed_secret text not null, last_step integer not null, wrong_tries integer not null default 0, tries_reset_at text );
create table recovery_codes ( user_id text not null references second_factors (user_id) on delete cascade, code_hash text not null, primary key (user_id, code_hash) );
alter table sessions add column offered_secret text;
alter table sessions add column offer_ends_at text;
-- 012-pending-uploads
create table pending_uploads (id text not null primary key, noted_at text not null);
-- 013-mail-expiry
alter table outbox add column expires_at text;
create index outbox_by_expiry on outbox (expires_at) where expires_at is not null;
-- 014-search
-- 015-attempts
alter table idempotency_keys add column record_id text;
create index idempotency_keys_by_key on idempotency_keys (key);
create index idempotency_keys_by_record on idempotency_keys (record_id);
-- 016-cancellations
alter table orders add column cancellation_reason text not null default '';
alter table orders add column cancelled_with text;
alter table meetings add column cancellation_reason text not null default '';
alter table meetings add column is_cancelled_by_agency integer not null default 0;
update meetings set is_cancelled_by_agency = 1 where id in (select subject_id from audit_entries where action = 'meetingCancelled');
-- 017-tracing-mail
create table mail_topics ( mail_id text not null references outbox (id) on delete cascade, record_id text not null, primary key (mail_id, record_id) );
create index mail_topics_by_record on mail_topics (record_id);
alter table enquiry_replies add column mail_id text;
alter table enquiry_replies add column given_up_after text;
create index outbox_by_creation on outbox (created_at);
update enquiry_replies set mail_id = ( select min(outbox.id) from outbox join enquiries on enquiries.email = outbox.recipient where enquiries.id = enquiry_replies.subject_id and outbox.created_at = enquiry_replies.created_at );
drop index outbox_by_creation;
update enquiry_replies set given_up_after = '' where mail_id is null and exists ( select 1 from audit_entries join enquiries on enquiries.email = audit_entries.label where enquiries.id = enquiry_replies.subject_id and action = 'mailDiscarded' and audit_entries.created_at >= enquiry_replies.created_at );
-- 018-booker-offset
alter table meetings add column utc_offset integer;
-- 019-confirming
alter table users add column unconfirmed_since text;
alter table password_resets add column language text;
-- 020-address-keys
alter table users add column shared_email_key text;
create index users_by_shared_email on users (shared_email_key);
-- 021-owners-and-sites
alter table outbox add column account_id text;
create index outbox_by_account on outbox (account_id) where account_id is not null;
alter table orders add column site_id text;
create index orders_by_site on orders (site_id) where site_id is not null;
insert into mail_topics (mail_id, record_id) select distinct mail_id, subject_id from enquiry_replies where mail_id in (select id from outbox) and mail_id not in (select mail_id from mail_topics);
-- 022-failures
create table package_failures ( id text not null primary key, package_name text not null, version text not null, count integer not null, last_at text not null, message text not null, path text not null, source text not null, alerted_at text, dismissed_at text, unique (package_name, version), foreign key (package_name, version) references artifacts (package_name, version) on delete cascade );
create table alerts ( id text not null primary key, text text not null, attempts integer not null, due_at text not null, created_at text not null );
-- 023-companies
create table companies ( id text not null primary key, name text not null default '', address text not null default '', country text not null default '', tax_id text not null default '', phone text not null default '', search_text text not null default '', created_at text not null, closed_at text );
insert into companies (id, created_at, closed_at) select id, created_at, closed_at from users;
alter table users add column company_id text references companies (id);
alter table users add column company_role text not null default 'owner';
alter table users add column pending_email text;
update users set company_id = id;
create index users_by_company on users (company_id, created_at);
alter table orders add column company_id text references companies (id);
update orders set company_id = user_id;
alter table support_requests add column company_id text references companies (id);
update support_requests set company_id = user_id;
alter table meetings add column company_id text references companies (id);
update meetings set company_id = user_id;
create index orders_by_company on orders (company_id, number);
create index support_requests_by_company on support_requests (company_id, updated_at);
create index meetings_by_company on meetings (company_id, start_time);
create table company_invitations ( id text not null primary key, company_id text not null references companies (id) on delete cascade, email text not null, email_key text not null, role text not null, language text not null, token_hash text not null unique, inviter_id text not null references users (id) on delete cascade, expires_at text not null, unique (company_id, email_key) );
-- 024-threads
alter table support_messages rename column request_id to subject_id;
alter table support_messages add column author_id text;
alter table support_messages add column is_unread integer not null default 0;
update support_messages set author_id = (select user_id from support_requests where id = subject_id) where author = 'client';
create index support_messages_unread on support_messages (subject_id) where is_unread = 1;
create index support_requests_by_order on support_requests (order_id) where order_id is not null;
create table order_messages ( id text not null primary key, subject_id text not null references orders (id) on delete cascade, position integer not null, author text not null, author_id text, author_name text not null, message text not null, created_at text not null, is_unread integer not null, unique (subject_id, position) );
create index order_messages_unread on order_messages (subject_id) where is_unread = 1;
create table order_message_files ( id text not null primary key, message_id text not null references order_messages (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (message_id, position) );
create table waiting_conversations ( id text not null primary key, order_id text not null references orders (id) on delete cascade, reason text not null, author_name text not null, excerpt text not null, version integer not null, created_at text not null, unique (order_id, reason) );
create index waiting_conversations_by_arrival on waiting_conversations (created_at, id);
-- 025-projects
alter table orders add column ended_at text;
update orders set ended_at = coalesce(completed_at, updated_at) where status in ('completed', 'cancelled');
alter table orders add column warranty_until text;
alter table orders add column support_until text;
alter table orders add column is_support_end_told integer not null default 0;
create index orders_by_support_end on orders (support_until) where is_support_end_told = 0;
create table checklist_items ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, title text not null, done_at text, done_by text not null, unique (order_id, position) );
create table secrets ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, sealed_label text not null, sealed_value text, created_at text not null, unique (order_id, position) );
create table secret_events ( secret_id text not null references secrets (id) on delete cascade, position integer not null, event text not null, side text not null, name text not null, at text not null, primary key (secret_id, position) );
create table deliveries ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, title text not null, text text not null, link text not null, is_final integer not null, status text not null, delivered_at text not null, delivered_by text not null, accept_by text not null, remind_on text, acceptance_way text, accepted_by text not null default '', accepted_at text, accepted_on text, objection text not null default '', objected_by text not null default '', objected_at text, unique (order_id, position) );
create unique index one_open_delivery on deliveries (order_id) where status = 'open';
create table delivery_files ( id text not null primary key, delivery_id text not null references deliveries (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (delivery_id, position) );
-- 026-billing
alter table orders add column is_custom integer not null default 0;
alter table orders add column confirmed_at text;
alter table orders add column planned_start_on text;
alter table orders add column planned_end_on text;
alter table orders add column support_days integer;
create table order_terms ( order_id text not null primary key references orders (id) on delete cascade, tax_thousandths integer not null default 0, is_billed_by_hand integer not null default 0, is_balance_drafted integer not null default 0 );
insert into order_terms (order_id, is_billed_by_hand) select id, 1 from orders where started_at is not null;
insert into counters (name, value) values ('offers', 1000), ('creditNotes', 1000), ('invoicePositions', 0);
create table billing_files ( id text not null primary key, name text not null, size integer not null );
create table offers ( id text not null primary key, number integer not null unique, status text not null, token_hash text unique, company_id text references companies (id), order_id text references orders (id), site_id text references orders (id) on delete set null, enquiry_id text references enquiries (id) on delete set null, is_change_request integer not null, is_billed_apart integer not null default 0, email text not null, email_key text not null, first_name text not null, last_name text not null, company_name text not null, language text not null, category text not null, tier text not null, title text not null, scope text not null, lines text not null, tax_thousandths integer not null, starts_on text, ends_on text, support_days integer not null, terms text not null, sent_on text not null, valid_until text not null, file_id text not null references billing_files (id), closed_at text, accepted_by text not null default '', decline_reason text not null default '', search_text text not null );
create index offers_by_company on offers (company_id, number);
create index offers_by_order on offers (order_id);
create table invoices ( id text not null primary key, position integer not null unique, number integer unique, status text not null, kind text not null, company_id text not null references companies (id), order_id text references orders (id), subject text not null, language text not null, lines text not null, tax_thousandths integer not null, note text, is_edited integer not null default 0, issuer text, recipient text, issued_on text, due_on text, file_id text references billing_files (id), fees_end_on text, reminded_on text, owed_back_since text, search_text text not null, created_at text not null, version integer not null default 0 );
create index invoices_by_company on invoices (company_id, position);
create index invoices_by_order on invoices (order_id);
create index invoices_by_status on invoices (status, due_on);
create index invoices_owed_back on invoices (owed_back_since) where owed_back_since is not null;
create table transfers ( id text not null primary key, invoice_id text not null references invoices (id), position integer not null, kind text not null, amount_cents integer not null, paid_on text not null, method text not null, state text not null, note text not null default '', stripe_id text unique, payment_id text, is_disputed integer not null default 0, failed_attempts integer not null default 0, unique (invoice_id, position) );
create index transfers_by_day on transfers (paid_on, id);
create index transfers_by_state on transfers (state);
create table checkouts ( id text not null primary key, invoice_id text not null references invoices (id), amount_cents integer not null, url text not null, state text not null, created_at text not null );
create index checkouts_by_state on checkouts (state);
create table credit_notes ( number integer not null primary key, invoice_id text not null references invoices (id), amount_cents integer not null, tax_cents integer not null, reason text not null, issued_on text not null, file_id text not null references billing_files (id) );
create index credit_notes_by_invoice on credit_notes (invoice_id);
create table fee_waivers ( invoice_id text not null references invoices (id), position integer not null, amount_cents integer not null, waived_on text not null, primary key (invoice_id, position) );
-- 027-retainers
alter table support_requests add column emergency_cents integer;
create index support_emergencies on support_requests (status, due_at, id) where emergency_cents is not null;
create table retainers ( order_id text not null primary key references orders (id) on delete cascade, ends_on text, next_tier text, next_price_cents integer );
insert into retainers (order_id) select id from orders where category = 'support' and status = 'inProgress';
create table retainer_months ( order_id text not null references retainers (order_id) on delete cascade, position integer not null, starts_on text not null, tier text not null, price_cents integer not null, included_minutes integer not null, invoice_id text references invoices (id) on delete set null, told_percent integer not null default 0, primary key (order_id, position) );
create index retainer_months_by_invoice on retainer_months (invoice_id);
insert into counters (name, value) values ('timeEntries', 0);
create table time_entries ( id text not null primary key, position integer not null unique, company_id text not null references companies (id), order_id text references orders (id) on delete cascade, request_id text references support_requests (id) on delete set null, retainer_id text references retainers (order_id) on delete cascade, hourly_cents integer, worked_on text not null, minutes integer not null, note text not null, cover text not null, author_name text not null, is_drafted integer not null default 0, invoice_id text references invoices (id) on delete set null, version integer not null default 0 );
create index time_entries_by_day on time_entries (worked_on, position);
create index time_entries_by_company on time_entries (company_id, worked_on, position);
create index time_entries_by_order on time_entries (order_id);
create index time_entries_by_request on time_entries (request_id);
create index time_entries_by_retainer on time_entries (retainer_id, worked_on);
create index time_entries_by_invoice on time_entries (invoice_id);
create index time_entries_by_cover on time_entries (cover, is_drafted);
-- 028-security
create table findings_protection ( company_id text not null primary key references companies (id) on delete cascade, requires_two_step integer not null );
create table security_tests ( order_id text not null references orders (id) on delete cascade, last_number integer not null default 0, allowed_retests integer not null default 1, proposals_made integer not null default 0, summary text not null default '', scope text, tested_from text, tested_to text, language text, version integer not null default 0, erased_at text, erased_by text not null default '', primary key (order_id) );
create table test_rules ( order_id text not null, position integer not null, targets text not null, exclusions text not null, starts_at text not null, ends_at text not null, contact_name text not null, contact_phone text not null, primary key (order_id, position), foreign key (order_id, position) references order_authorisations (order_id, position) on delete cascade );
create table rule_proposals ( id text not null primary key, order_id text not null references orders (id) on delete cascade, targets text not null, exclusions text not null, starts_at text not null, ends_at text not null, contact_name text not null, contact_phone text not null, proposed_by text not null, proposed_at text not null, unique (order_id) );
create table retests ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, requested_by text not null, requested_at text not null, message text not null, has_verdict integer not null default 0, finished_at text, unique (order_id, position) );
create index open_retests on retests (requested_at) where finished_at is null;
create table findings ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, number integer, title text not null, target text not null, severity text not null, cvss text not null, score_tenths integer, description text not null, remediation text not null, state text not null, search_text text not null, created_at text not null, published_at text, asked_at text, asked_by text not null default '', version integer not null default 0, unique (order_id, position) );
create index findings_by_age on findings (created_at, id);
create index asked_findings on findings (asked_at) where asked_at is not null;
create table finding_events ( subject_id text not null references findings (id) on delete cascade, position integer not null, kind text not null, note text not null, name text not null, happened_on text not null, primary key (subject_id, position) );
create table finding_evidence ( id text not null primary key, subject_id text not null references findings (id) on delete cascade, position integer not null, name text not null, size integer not null, type text not null, width integer not null, height integer not null, unique (subject_id, position) );
create table finding_messages ( id text not null primary key, subject_id text not null references findings (id) on delete cascade, position integer not null, author text not null, author_id text, author_name text not null, message text not null, created_at text not null, is_unread integer not null, unique (subject_id, position) );
create index finding_messages_unread on finding_messages (subject_id) where is_unread = 1;
create table finding_message_files ( id text not null primary key, message_id text not null references finding_messages (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (message_id, position) );
create table test_reports ( order_id text not null references orders (id) on delete cascade, version integer not null, code text not null unique, letter text not null, withdrawn_at text, primary key (order_id, version) );
create table test_files ( id text not null primary key, order_id text not null references orders (id) on delete cascade, version integer not null, kind text not null, name text not null, size integer not null, unique (order_id, version, kind) );
create table test_downloads ( id text not null primary key, order_id text not null references orders (id) on delete cascade, position integer not null, kind text not null, number integer, side text not null, reader_id text not null, name text not null, downloaded_at text not null, times integer not null, unique (order_id, position) );
-- 029-replies
create table reply_tokens ( mail_id text not null primary key, token_hash text not null unique, kind text not null, record_id text not null, side text not null, account_id text references users (id) on delete cascade, address text not null, word_count integer not null, answered_at text );
create index reply_tokens_by_record on reply_tokens (record_id);
create index reply_tokens_by_account on reply_tokens (account_id);
create table mailboxes ( key text not null primary key, uid_validity text not null default '', last_uid bigint not null default 0, failing_since text, last_error text not null default '' );
create table taken_mails (key text not null primary key, is_posted integer not null);
create table held_mails ( id text not null primary key, reason text not null, kind text, record_id text, account_id text references users (id) on delete cascade, bounced_mail_id text references outbox (id) on delete cascade, sender text not null, recipient text not null, subject text not null, message text not null, detail text not null, files text not null, created_at text not null );
create index held_mails_by_arrival on held_mails (created_at, id);
create index held_mails_by_bounced_mail on held_mails (bounced_mail_id);
create table held_originals ( id text not null primary key, held_id text not null unique references held_mails (id) on delete cascade, name text not null, size integer not null );
alter table enquiries add column waiting_since text not null default '';
update enquiries set waiting_since = created_at;
create index enquiries_by_wait on enquiries (status, waiting_since, id);
alter table enquiry_replies add column author text not null default 'staff';
create table enquiry_files ( id text not null primary key, reply_id text not null references enquiry_replies (id) on delete cascade, position integer not null, name text not null, size integer not null, unique (reply_id, position) );
-- 030-calendars
create table busy_calendars ( id text not null primary key, position integer not null, times text not null, doubtful_events integer not null, tried_at text, read_at text, failure text, http_status integer, failing_since text );
alter table meetings add column awaits_reminder integer not null default 1;
alter table meetings add column is_booked_by_agency integer not null default 0;
-- 031-search-index
create table search_index_keys ( key integer primary key, source text not null, id text not null, unique (source, id) );
create table search_index_leftovers (source text not null primary key);
create virtual table search_index_users using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'users', id from users;
insert into search_index_users (rowid, text) select (select key from search_index_keys where source = 'users' and id = users.id), search_text from users order by 1;
create trigger search_index_users_insert after insert on users begin insert into search_index_keys (source, id) values ('users', new.id); insert into search_index_users (rowid, text) values ((select key from search_index_keys where source = 'users' and id = new.id), new.search_text); end;
create trigger search_index_users_update after update of search_text on users when new.search_text != old.search_text begin insert into search_index_users (search_index_users, rowid, text) values ('delete', (select key from search_index_keys where source = 'users' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('users') on conflict do nothing; insert into search_index_users (rowid, text) values ((select key from search_index_keys where source = 'users' and id = new.id), new.search_text); end;
create trigger search_index_users_delete after delete on users begin insert into search_index_users (search_index_users, rowid, text) values ('delete', (select key from search_index_keys where source = 'users' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('users') on conflict do nothing; delete from search_index_keys where source = 'users' and id = old.id; end;
create virtual table search_index_companies using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'companies', id from companies;
insert into search_index_companies (rowid, text) select (select key from search_index_keys where source = 'companies' and id = companies.id), search_text from companies order by 1;
create trigger search_index_companies_insert after insert on companies begin insert into search_index_keys (source, id) values ('companies', new.id); insert into search_index_companies (rowid, text) values ((select key from search_index_keys where source = 'companies' and id = new.id), new.search_text); end;
create trigger search_index_companies_update after update of search_text on companies when new.search_text != old.search_text begin insert into search_index_companies (search_index_companies, rowid, text) values ('delete', (select key from search_index_keys where source = 'companies' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('companies') on conflict do nothing; insert into search_index_companies (rowid, text) values ((select key from search_index_keys where source = 'companies' and id = new.id), new.search_text); end;
create trigger search_index_companies_delete after delete on companies begin insert into search_index_companies (search_index_companies, rowid, text) values ('delete', (select key from search_index_keys where source = 'companies' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('companies') on conflict do nothing; delete from search_index_keys where source = 'companies' and id = old.id; end;
create virtual table search_index_orders using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'orders', id from orders;
insert into search_index_orders (rowid, text) select (select key from search_index_keys where source = 'orders' and id = orders.id), search_text from orders order by 1;
create trigger search_index_orders_insert after insert on orders begin insert into search_index_keys (source, id) values ('orders', new.id); insert into search_index_orders (rowid, text) values ((select key from search_index_keys where source = 'orders' and id = new.id), new.search_text); end;
create trigger search_index_orders_update after update of search_text on orders when new.search_text != old.search_text begin insert into search_index_orders (search_index_orders, rowid, text) values ('delete', (select key from search_index_keys where source = 'orders' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('orders') on conflict do nothing; insert into search_index_orders (rowid, text) values ((select key from search_index_keys where source = 'orders' and id = new.id), new.search_text); end;
create trigger search_index_orders_delete after delete on orders begin insert into search_index_orders (search_index_orders, rowid, text) values ('delete', (select key from search_index_keys where source = 'orders' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('orders') on conflict do nothing; delete from search_index_keys where source = 'orders' and id = old.id; end;
create virtual table search_index_support_requests using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'support_requests', id from support_requests;
insert into search_index_support_requests (rowid, text) select (select key from search_index_keys where source = 'support_requests' and id = support_requests.id), search_text from support_requests order by 1;
create trigger search_index_support_requests_insert after insert on support_requests begin insert into search_index_keys (source, id) values ('support_requests', new.id); insert into search_index_support_requests (rowid, text) values ((select key from search_index_keys where source = 'support_requests' and id = new.id), new.search_text); end;
create trigger search_index_support_requests_update after update of search_text on support_requests when new.search_text != old.search_text begin insert into search_index_support_requests (search_index_support_requests, rowid, text) values ('delete', (select key from search_index_keys where source = 'support_requests' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('support_requests') on conflict do nothing; insert into search_index_support_requests (rowid, text) values ((select key from search_index_keys where source = 'support_requests' and id = new.id), new.search_text); end;
create trigger search_index_support_requests_delete after delete on support_requests begin insert into search_index_support_requests (search_index_support_requests, rowid, text) values ('delete', (select key from search_index_keys where source = 'support_requests' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('support_requests') on conflict do nothing; delete from search_index_keys where source = 'support_requests' and id = old.id; end;
create virtual table search_index_enquiries using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'enquiries', id from enquiries;
insert into search_index_enquiries (rowid, text) select (select key from search_index_keys where source = 'enquiries' and id = enquiries.id), search_text from enquiries order by 1;
create trigger search_index_enquiries_insert after insert on enquiries begin insert into search_index_keys (source, id) values ('enquiries', new.id); insert into search_index_enquiries (rowid, text) values ((select key from search_index_keys where source = 'enquiries' and id = new.id), new.search_text); end;
create trigger search_index_enquiries_update after update of search_text on enquiries when new.search_text != old.search_text begin insert into search_index_enquiries (search_index_enquiries, rowid, text) values ('delete', (select key from search_index_keys where source = 'enquiries' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('enquiries') on conflict do nothing; insert into search_index_enquiries (rowid, text) values ((select key from search_index_keys where source = 'enquiries' and id = new.id), new.search_text); end;
create trigger search_index_enquiries_delete after delete on enquiries begin insert into search_index_enquiries (search_index_enquiries, rowid, text) values ('delete', (select key from search_index_keys where source = 'enquiries' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('enquiries') on conflict do nothing; delete from search_index_keys where source = 'enquiries' and id = old.id; end;
create virtual table search_index_offers using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'offers', id from offers;
insert into search_index_offers (rowid, text) select (select key from search_index_keys where source = 'offers' and id = offers.id), search_text from offers order by 1;
create trigger search_index_offers_insert after insert on offers begin insert into search_index_keys (source, id) values ('offers', new.id); insert into search_index_offers (rowid, text) values ((select key from search_index_keys where source = 'offers' and id = new.id), new.search_text); end;
create trigger search_index_offers_update after update of search_text on offers when new.search_text != old.search_text begin insert into search_index_offers (search_index_offers, rowid, text) values ('delete', (select key from search_index_keys where source = 'offers' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('offers') on conflict do nothing; insert into search_index_offers (rowid, text) values ((select key from search_index_keys where source = 'offers' and id = new.id), new.search_text); end;
create trigger search_index_offers_delete after delete on offers begin insert into search_index_offers (search_index_offers, rowid, text) values ('delete', (select key from search_index_keys where source = 'offers' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('offers') on conflict do nothing; delete from search_index_keys where source = 'offers' and id = old.id; end;
create virtual table search_index_invoices using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'invoices', id from invoices;
insert into search_index_invoices (rowid, text) select (select key from search_index_keys where source = 'invoices' and id = invoices.id), search_text from invoices order by 1;
create trigger search_index_invoices_insert after insert on invoices begin insert into search_index_keys (source, id) values ('invoices', new.id); insert into search_index_invoices (rowid, text) values ((select key from search_index_keys where source = 'invoices' and id = new.id), new.search_text); end;
create trigger search_index_invoices_update after update of search_text on invoices when new.search_text != old.search_text begin insert into search_index_invoices (search_index_invoices, rowid, text) values ('delete', (select key from search_index_keys where source = 'invoices' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('invoices') on conflict do nothing; insert into search_index_invoices (rowid, text) values ((select key from search_index_keys where source = 'invoices' and id = new.id), new.search_text); end;
create trigger search_index_invoices_delete after delete on invoices begin insert into search_index_invoices (search_index_invoices, rowid, text) values ('delete', (select key from search_index_keys where source = 'invoices' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('invoices') on conflict do nothing; delete from search_index_keys where source = 'invoices' and id = old.id; end;
create virtual table search_index_findings using fts5 ( text, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1' );
insert into search_index_keys (source, id) select 'findings', id from findings;
insert into search_index_findings (rowid, text) select (select key from search_index_keys where source = 'findings' and id = findings.id), search_text from findings order by 1;
create trigger search_index_findings_insert after insert on findings begin insert into search_index_keys (source, id) values ('findings', new.id); insert into search_index_findings (rowid, text) values ((select key from search_index_keys where source = 'findings' and id = new.id), new.search_text); end;
create trigger search_index_findings_update after update of search_text on findings when new.search_text != old.search_text begin insert into search_index_findings (search_index_findings, rowid, text) values ('delete', (select key from search_index_keys where source = 'findings' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('findings') on conflict do nothing; insert into search_index_findings (rowid, text) values ((select key from search_index_keys where source = 'findings' and id = new.id), new.search_text); end;
create trigger search_index_findings_delete after delete on findings begin insert into search_index_findings (search_index_findings, rowid, text) values ('delete', (select key from search_index_keys where source = 'findings' and id = old.id), old.search_text); insert into search_index_leftovers (source) values ('findings') on conflict do nothing; delete from search_index_keys where source = 'findings' and id = old.id; end;
 create or replace function search_trigrams(whole text) returns text[] language sql immutable cost 1000 as 'select array( select first || second || third from (select string_to_array(whole, null) as letters offset 0) as split, unnest(letters, letters[2:], letters[3:]) as runs (first, second, third) where third is not null )';
create index search_index_users on users using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_companies on companies using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_orders on orders using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_support_requests on support_requests using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_enquiries on enquiries using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_offers on offers using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_invoices on invoices using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
create index search_index_findings on findings using gin ((search_trigrams(search_text) collate "C")) with (fastupdate = off);
-- 032-settled-records
create index invoices_by_status_and_position on invoices (status, position);
create index transfers_by_month on transfers (substr(paid_on, 1, 7), kind, state, amount_cents, paid_on);
create index offers_by_status on offers (status, number);
create index offers_by_site on offers (site_id) where site_id is not null;
