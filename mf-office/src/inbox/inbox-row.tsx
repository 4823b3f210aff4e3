import { formatMinutes, type InboxItem } from '@brace/contract';
import { Badge, useFormat } from '@brace/shared-ui';
import { useOrderWords } from '@brace/shared-ui/orders';
import { Row } from '@brace/shared-ui/records';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import {
  CalendarDays,
  type IconNode,
  LifeBuoy,
  ListTodo,
  Mail,
  MailWarning,
  MessageSquare,
  Package,
  ShieldCheck,
  Siren,
  Wallet,
} from 'lucide';
import { addressOf } from '../frame/addresses.ts';

const icons = { enquiry: Mail, support: LifeBuoy, order: Package, conversation: MessageSquare };
const taskIcons: Partial<Record<string, IconNode>> = {
  calendar: CalendarDays,
  mail: MailWarning,
  money: Wallet,
  security: ShieldCheck,
};
const soonMinutes = 120;

function inLargestUnit(minutes: number): [number, Intl.RelativeTimeFormatUnit] {
  if (Math.abs(minutes) < 90) return [minutes, 'minute'];
  if (Math.abs(minutes) < 48 * 60) return [Math.round(minutes / 60), 'hour'];
  return [Math.round(minutes / 60 / 24), 'day'];
}

/** An exact one counts its hours and minutes down. */
function Deadline({ dueAt, now, isExact }: { dueAt: string; now: number; isExact: boolean }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const minutes = Math.floor((Date.parse(dueAt) - now) / 60_000);
  const when = new Intl.RelativeTimeFormat(language).format(...inLargestUnit(minutes));

  if (minutes < 0) return <Badge colour="red">{t('inbox.overdue', { when })}</Badge>;
  if (isExact) return <Badge colour="yellow">{t('inbox.timeLeft', { time: formatMinutes(minutes, language) })}</Badge>;
  return <Badge colour={minutes < soonMinutes ? 'yellow' : 'grey'}>{t('inbox.due', { when })}</Badge>;
}

export function InboxRow({ item, now }: { item: Exclude<InboxItem, { kind: 'failure' | 'task' }>; now: number }) {
  const { t } = useTranslation();
  const { dateAndTime } = useFormat();
  const words = useOrderWords();
  const isOnOrder = item.kind === 'order' || item.kind === 'conversation';
  const isEmergency = item.kind === 'support' && item.isEmergency;
  const about =
    item.kind === 'conversation' ? [t(`inbox.reasons.${item.reason}`), item.subject] : [t(`inbox.kinds.${item.kind}`)];

  return (
    <Row
      icon={isEmergency ? Siren : icons[item.kind]}
      title={isOnOrder ? words.title(item.order) : item.subject}
      to={isOnOrder ? addressOf.order(item.order.orderNumber) : addressOf[item.kind](item.id)}
      details={[...about, item.from, dateAndTime(item.waitingSince)]}
    >
      {item.isUrgent && <Badge colour="red">{t(isEmergency ? 'ui.support.emergency' : 'inbox.urgent')}</Badge>}
      {item.kind === 'order' && item.waitsFor ? (
        <Badge colour="blue">{t(`inbox.waitsFor.${item.waitsFor}`)}</Badge>
      ) : (
        <Deadline dueAt={item.dueAt} now={now} isExact={isEmergency} />
      )}
    </Row>
  );
}

/** From a feature with its own remote. The server has worded it. */
export function TaskRow({ item }: { item: Extract<InboxItem, { kind: 'task' }> }) {
  const { t } = useTranslation();
  const { topic, title, to, details, from, isUrgent, badge } = item;

  return (
    <Row icon={taskIcons[topic] ?? ListTodo} title={title} to={to} details={[...details, from]}>
      {isUrgent && <Badge colour="red">{t('inbox.urgent')}</Badge>}
      <Badge colour={badge.colour}>{badge.text}</Badge>
    </Row>
  );
}
