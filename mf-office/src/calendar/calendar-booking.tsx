import { fullName, type TimeSpan } from '@brace/contract';
import { agencyDay, Button, Dialog, isPlainId, NotLoaded, useQueryParams } from '@brace/shared-ui';
import { FilterFields, Pages, Row, useListFilters, usePagedList, useRecord } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { BookConsultationDialog } from './book-consultation-dialog.tsx';
import { BookMeetingDialog, canMeet } from './book-meeting-dialog.tsx';

interface Ending {
  onBooked: (time: TimeSpan) => void;
  onClosed: () => void;
}

function WhoDialog({ onChosen, onClosed }: { onChosen: (who: string) => void; onClosed: () => void }) {
  const { t } = useTranslation();
  const filters = useListFilters({});
  const list = usePagedList('/api/staff/clients', { query: filters.values }, 5);

  const forGuest = <Button onClick={() => onChosen('guest')}>{t('calendar.booking.forGuest')}</Button>;
  return (
    <Dialog wide title={t('calendar.booking.who')} action={forGuest} onClosed={onClosed}>
      <FilterFields filters={filters} searchHint={t('clients.searchHint')} />
      <Pages list={list} empty={{ title: t(filters.isNarrowed ? 'ui.records.noMatch' : 'lists.none') }}>
        {(clients) => (
          <ul>
            {clients.map((client) => (
              <Row key={client.id} title={fullName(client)} details={[client.company.name, client.email]}>
                <Button
                  variant="secondary"
                  aria-label={`${t('calendar.booking.choose')}: ${fullName(client)}`}
                  disabled={!canMeet(client)}
                  onClick={() => onChosen(client.id)}
                >
                  {t('calendar.booking.choose')}
                </Button>
              </Row>
            ))}
          </ul>
        )}
      </Pages>
    </Dialog>
  );
}

function ForClient({ id, ...ending }: Ending & { id: string }) {
  const { t } = useTranslation();
  const client = useRecord('/api/staff/clients/:id', { params: { id } });

  if (client.data) return <BookMeetingDialog client={client.data} {...ending} />;
  return (
    <Dialog wide title={t('calendar.booking.meeting')} onClosed={ending.onClosed}>
      <NotLoaded message={t('calendar.booking.failed')} query={client} rows={4} />
    </Dialog>
  );
}

/** `?book=` is `who`, `guest` or a client's id, so that a reload or a new login leads back to the form. */
export function CalendarBooking() {
  const [query, change] = useQueryParams();
  const step = query.get('book');
  const ending: Ending = {
    onBooked: ({ startTime }) => change({ week: agencyDay(new Date(startTime)) }),
    onClosed: () => change({ book: '', search: '' }),
  };

  if (!step || !isPlainId(step)) return null;
  if (step === 'who') return <WhoDialog onChosen={(book) => change({ book })} onClosed={ending.onClosed} />;
  if (step === 'guest') return <BookConsultationDialog formName="mf-office.bookConsultation" {...ending} />;
  return <ForClient id={step} {...ending} />;
}
