import { type Delivery, warrantyDays } from '@brace/contract';
import { Alert, Button, Card, FormActions, useDayFormat } from '@brace/shared-ui';
import { DeliveryBadge, DeliveryContent } from '@brace/shared-ui/project';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useRef, useState } from 'react';
import { AcceptDialog } from './accept-dialog.tsx';
import { ObjectionForm } from './objection-form.tsx';
import styles from './open-delivery.module.css';
import type { DeliveryAnswer } from './use-delivery-answer.ts';

/** What happens if the client does nothing. */
function Silence({ delivery: { acceptBy, isFinal } }: { delivery: Delivery }) {
  const { t } = useTranslation();
  const { deadline } = useDayFormat();

  return (
    <p className={styles.note}>
      {t('delivery.silence', { day: deadline(acceptBy) })} {isFinal && t('delivery.warranty', { days: warrantyDays })}
    </p>
  );
}

interface DeliveryCardProps {
  delivery: Delivery;
  answer: DeliveryAnswer;
  onAccept: () => void;
}

function DeliveryCard({ delivery, answer: { objectedId, setObjectedId }, onAccept }: DeliveryCardProps) {
  const { t } = useTranslation();
  const content = useRef<HTMLDivElement>(null);
  const isOpen = delivery.status === 'open';

  function closeForm() {
    setObjectedId(undefined);
    content.current?.focus();
  }

  return (
    <Card
      title={delivery.title}
      aside={<DeliveryBadge delivery={delivery} />}
      className={isOpen ? styles.open : undefined}
    >
      <div ref={content} tabIndex={-1} className={styles.content}>
        <DeliveryContent delivery={delivery} />
        {delivery.status === 'objected' && <Alert tone="info">{t('delivery.onIt')}</Alert>}
        {objectedId === delivery.id ? (
          <ObjectionForm delivery={delivery} onDone={closeForm} />
        ) : (
          <FormActions>
            <Button variant={isOpen ? 'primary' : 'secondary'} aria-haspopup="dialog" onClick={onAccept}>
              {t(isOpen ? 'delivery.accept' : 'delivery.acceptAnyway')}
            </Button>
            {isOpen && (
              <Button variant="secondary" onClick={() => setObjectedId(delivery.id)}>
                {t('delivery.object')}
              </Button>
            )}
          </FormActions>
        )}
        {isOpen && <Silence delivery={delivery} />}
      </div>
    </Card>
  );
}

/** The delivery that waits for the client's answer. */
export function OpenDelivery({ deliveries, answer }: { deliveries: Delivery[]; answer: DeliveryAnswer }) {
  const { t } = useTranslation();
  const [question, setQuestion] = useState<{ about: Delivery; isOpen: boolean }>();
  const accepted = deliveries.find(({ id, status }) => id === question?.about.id && status === 'accepted');

  return (
    <>
      {answer.shown.map((delivery) => (
        <DeliveryCard
          key={delivery.id}
          delivery={delivery}
          answer={answer}
          onAccept={() => setQuestion({ about: delivery, isOpen: true })}
        />
      ))}
      {answer.shown.length === 0 && accepted && (
        <Alert tone="success">{t('delivery.accepted', { title: accepted.title })}</Alert>
      )}
      {/* It keeps to the delivery that was on screen, so nobody accepts a newer one unseen. */}
      {question?.isOpen && (
        <AcceptDialog delivery={question.about} onClosed={() => setQuestion({ ...question, isOpen: false })} />
      )}
    </>
  );
}
