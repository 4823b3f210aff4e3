import {
  type Category,
  canBeSupported,
  type Member,
  type NewLine,
  type NewOffer,
  type Order,
  type StaffEnquiry,
  type StaffOffer,
} from '@brace/contract';
import { isPlainId, queryClient, read } from '@brace/shared-ui';
import { useQuery } from '@tanstack/react-query';

type Links = Pick<NewOffer, 'enquiryId' | 'companyId' | 'orderNumber' | 'replacesId'>;

/** What the form knows before anything is typed. */
export interface OfferStart {
  links: Links;
  known: Partial<Omit<StaffOffer, 'lines'>> & { lines?: NewLine[] };
  /** For a client: those who could accept it. */
  owners?: Member[];
  /** For a client: the websites that support could be for. */
  sites?: Order[];
}

const categoryOfEnquiry: Partial<Record<StaffEnquiry['serviceType'], Category>> = {
  security: 'pentest',
  support: 'support',
};

async function fromEnquiry(id: string): Promise<OfferStart> {
  const { email, firstName, lastName, language, company, serviceType } = await read('/api/staff/enquiries/:id', {
    params: { id },
  });
  const known = {
    email,
    firstName,
    lastName,
    language,
    companyName: company,
    category: categoryOfEnquiry[serviceType],
  };
  return { links: { enquiryId: id }, known };
}

async function fromClient(id: string): Promise<OfferStart> {
  const {
    email,
    language,
    company: { id: companyId, name },
  } = await read('/api/staff/clients/:id', { params: { id } });
  const { members } = await read('/api/staff/companies/:companyId', { params: { companyId } });
  const orders = await read('/api/staff/orders', { query: { clientId: id, category: 'web-dev' } });

  const owners = members.filter(({ role }) => role === 'owner');
  const addressee = owners.find((owner) => owner.email === email) ?? owners[0];
  return {
    links: { companyId },
    known: { email: addressee?.email, language, companyName: name },
    owners,
    sites: orders.filter(canBeSupported),
  };
}

async function fromOrder(orderNumber: string): Promise<OfferStart> {
  const { client, category, tier } = await read('/api/staff/orders/:orderNumber', { params: { orderNumber } });
  const { taxPercent } = await read('/api/staff/orders/:orderNumber/billing', { params: { orderNumber } });
  const { known, owners } = await fromClient(client.id);
  return { links: { orderNumber }, known: { ...known, category, tier, taxPercent }, owners };
}

async function fromEarlierOffer(id: string): Promise<OfferStart> {
  const earlier = await read('/api/staff/offers/:id', { params: { id } });
  const { orderNumber, clientId } = earlier;
  let start: OfferStart | undefined;
  if (orderNumber) start = await fromOrder(orderNumber);
  else if (clientId) start = await fromClient(clientId);

  const isReachable = start?.owners?.some(({ email }) => email === earlier.email) ?? true;
  const known = { ...earlier, email: isReachable ? earlier.email : start?.known.email };
  return { ...start, links: { ...start?.links, replacesId: id }, known };
}

const sources = { replaces: fromEarlierOffer, order: fromOrder, client: fromClient, enquiry: fromEnquiry };

/** From the record that the page's address names, if any. */
export function useOfferStart(address: URLSearchParams) {
  const [source = '', load] = Object.entries(sources).find(([name]) => address.has(name)) ?? [];
  const id = address.get(source) ?? '';
  const queryFn = async (): Promise<OfferStart> => (load ? load(id) : { links: {}, known: {} });

  const query = useQuery(
    { queryKey: ['offerStart', source, id], queryFn, enabled: !load || isPlainId(id), gcTime: 0 },
    queryClient,
  );
  return { query, key: `${source}.${id}` };
}
