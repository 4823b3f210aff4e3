import { may, type Route, type User } from '@brace/contract';

/** The addresses that the shell itself sends people to. Whichever remote declares them serves them. */
export const landmarks = {
  login: '/login',
  dashboard: '/dashboard',
  settings: '/dashboard/settings',
  afterLogout: '/?logged_out=true',
};

export type Access = Pick<Route, 'guard' | 'right'>;

/** A courtesy to the visitor. What protects the data is the server's own check of every call. */
export function admits({ guard, right }: Access, user: User | null): boolean {
  switch (guard) {
    case 'public':
      return true;
    case 'guest':
      return user === null;
    case 'signedIn':
      return right ? may(user, right) : user !== null;
    case 'staff':
      return user?.role === 'staff';
  }
}
