import { enquiryStatuses, fullName } from '@brace/contract';
import { useFormat } from '@brace/shared-ui';
import { FilteredList, Row, useListFilters, usePagedList } from '@brace/shared-ui/records';
import { useSearchParams, useTranslation } from '@brace/shared-ui/runtime';
import { Mail } from 'lucide';
import { addressOf } from '../frame/addresses.ts';
import { SectionHeader } from '../frame/section-header.tsx';
import { ExportButton } from '../lists/export-button.tsx';
import { Enquiry } from './enquiry.tsx';
import { EnquiryStatus } from './enquiry-status.tsx';

function Enquiries() {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const options = enquiryStatuses.map((value) => ({ value, label: t(`enquiries.statuses.${value}`) }));
  const filters = useListFilters({ status: { label: t('ui.facts.status'), options } });
  const list = usePagedList('/api/staff/enquiries', { query: filters.values });

  return (
    <>
      <SectionHeader title={t('enquiries.title')} action={<ExportButton list="enquiries" filters={filters.values} />} />
      <FilteredList
        list={list}
        filters={filters}
        searchHint={t('enquiries.searchHint')}
        empty={{ icon: Mail, title: t('enquiries.empty') }}
      >
        {(enquiries) => (
          <ul>
            {enquiries.map((enquiry) => (
              <Row
                key={enquiry.id}
                icon={Mail}
                title={fullName(enquiry)}
                to={addressOf.enquiry(enquiry.id)}
                details={[
                  t(`enquiries.services.${enquiry.serviceType}`),
                  enquiry.company,
                  dateAndTime(enquiry.createdAt),
                ]}
              >
                <EnquiryStatus enquiry={enquiry} />
              </Row>
            ))}
          </ul>
        )}
      </FilteredList>
    </>
  );
}

export default function EnquiriesPage() {
  const id = useSearchParams()[0].get('id');
  return id ? <Enquiry key={id} id={id} /> : <Enquiries />;
}
